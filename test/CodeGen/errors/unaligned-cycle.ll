; RUN: %refuse
; ERROR: llc: error: {{.*}}in global 'g': an address that closes a cycle of pointers must be an aligned word

@g = addrspace(1) global <{i8, ptr addrspace(1)}> <{i8 0, ptr addrspace(1) @g}>
