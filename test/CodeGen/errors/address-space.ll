; RUN: %refuse
; ERROR: llc: error: {{.*}}in function 'f': SPIR-V has no address space 10

define void @f(ptr addrspace(10) %p) {
  ret void
}
