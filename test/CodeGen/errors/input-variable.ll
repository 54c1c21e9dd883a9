; RUN: %refuse
; ERROR: llc: error: {{.*}}in global 'g': address space 7 holds only built-in variables

@g = external addrspace(7) global i32
