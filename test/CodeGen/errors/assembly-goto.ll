; RUN: %refuse
; ERROR: llc: error: {{.*}}assembly-goto.ll:1:1: in function 'f': SPIR-V has no inline assembly

define void @f() {
  callbr void asm "", ""() to label %next []
next:
  ret void
}
