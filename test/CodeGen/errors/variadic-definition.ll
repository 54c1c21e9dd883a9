; RUN: %refuse
; ERROR: llc: error: {{.*}}in function 'f': SPIR-V has no variadic functions

define void @f(...) {
  ret void
}
