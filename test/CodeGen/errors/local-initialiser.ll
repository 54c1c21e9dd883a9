; RUN: %refuse
; ERROR: llc: error: {{.*}}in global 'g': local memory cannot be initialised

@g = addrspace(3) global i32 1
