; RUN: %refuse
; ERROR: llc: error: {{.*}}in function 'f': SPIR-V has no type x86_fp80

define void @f(x86_fp80 %x) {
  ret void
}
