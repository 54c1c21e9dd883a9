; RUN: %refuse
; ERROR: llc: error: {{.*}}in global 'g': SPIR-V has no thread-local variables

@g = thread_local global i32 0
