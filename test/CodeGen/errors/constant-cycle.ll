; RUN: %refuse
; ERROR: llc: error: {{.*}}in global 'g': SPIR-V cannot express a cycle of pointers in constant memory; use global memory

@g = addrspace(2) constant ptr addrspace(2) @g
