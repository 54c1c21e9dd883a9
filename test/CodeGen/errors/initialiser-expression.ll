; RUN: %refuse
; ERROR: llc: error: {{.*}}in global 'g': SPIR-V cannot express a constant expression in the initialiser

@a = addrspace(1) global i32 0
@g = addrspace(1) global i128 add (i128 ptrtoint (ptr addrspace(1) @a to i128), i128 1)
