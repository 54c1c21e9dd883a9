; RUN: %refuse
; ERROR: llc: error: {{.*}}unaligned-atomic.ll:1:1: in function 'f': an atomic access is not aligned to its size

define void @f(ptr %p) {
  atomicrmw add ptr %p, i32 1 monotonic, align 2
  ret void
}
