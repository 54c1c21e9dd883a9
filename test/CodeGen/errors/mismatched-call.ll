; RUN: %refuse
; ERROR: llc: error: {{.*}}mismatched-call.ll:1:1: in function 'f': the call of 'g' does not match its type

declare void @g()

define void @f() {
  call void @g(i32 1)
  ret void
}
