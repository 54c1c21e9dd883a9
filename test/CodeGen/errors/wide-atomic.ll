; RUN: %refuse
; ERROR: llc: error: {{.*}}wide-atomic.ll:1:1: in function 'f': SPIR-V has no atomics wider than 64 bits

define void @f(ptr %p) {
  atomicrmw add ptr %p, i128 1 monotonic
  ret void
}
