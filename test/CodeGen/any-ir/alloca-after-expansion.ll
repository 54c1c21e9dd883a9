; The expansion of the atomic splits the entry block before the alloca.
; RUN: %check-spirv %s -mtriple=spirv64 | FileCheck %s

; CHECK:      OpLabel
; CHECK-NEXT: OpVariable {{.*}} Function
define i32 @f(ptr addrspace(1) %word) {
  %old = atomicrmw nand ptr addrspace(1) %word, i32 1 monotonic
  %slot = alloca i32
  store volatile i32 %old, ptr %slot
  %again = load volatile i32, ptr %slot
  ret i32 %again
}
