; RUN: %refuse
; ERROR: llc: error: {{.*}}inline-assembly.ll:2:1: in function 'f': SPIR-V has no inline assembly

define void @f() {
  fence seq_cst
  call void asm sideeffect "nop", ""()
  ret void
}
