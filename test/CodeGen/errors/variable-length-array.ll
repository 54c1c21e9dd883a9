; RUN: %refuse
; ERROR: llc: error: {{.*}}variable-length-array.ll:1:1: in function 'f': SPIR-V has no variable-length arrays

define void @f(i32 %n) {
  %a = alloca i8, i32 %n
  ret void
}
