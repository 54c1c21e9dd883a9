; RUN: %refuse
; ERROR: llc: error: {{.*}}function-address.ll:1:1: in function 'f': SPIR-V has no function pointers, but the address of 'g' is taken

declare void @g()

define void @f(ptr %slot) {
  store ptr @g, ptr %slot
  ret void
}
