; RUN: %refuse
; ERROR: llc: error: {{.*}}variadic-call.ll:1:1: in function 'f': SPIR-V has no variadic functions, such as 'g'

declare void @g(...)

define void @f() {
  call void (...) @g(i32 1)
  ret void
}
