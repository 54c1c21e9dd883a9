; RUN: %refuse
; ERROR: llc: error: {{.*}}alloca-address-space.ll:1:1: in function 'f': an alloca must be in address space 0

define void @f() {
  %a = alloca i8, addrspace(5)
  ret void
}
