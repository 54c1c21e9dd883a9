// RUN: %check-spirv %s -O0 | FileCheck %s --check-prefixes=CHECK,NEW
// RUN: %check-spirv %s -O0 -target spirv64v1.0 | FileCheck %s --check-prefixes=CHECK,OLD

// CHECK: %always = OpFunction %uint Inline
__attribute__((always_inline)) int always(int x) { return x; }

// CHECK: %loops = OpFunction %void DontInline
// CHECK: OpLoopMerge %{{[0-9]+}} %{{[0-9]+}} Unroll
// CHECK: OpLoopMerge %{{[0-9]+}} %{{[0-9]+}} DontUnroll
// NEW: OpLoopMerge %{{[0-9]+}} %{{[0-9]+}} PartialCount 4
// OLD: OpLoopMerge %{{[0-9]+}} %{{[0-9]+}} Unroll
// CHECK-NOT: OpLoopMerge
__attribute__((noinline)) void loops(global int *p, int n) {
#pragma unroll
  for (int i = 0; i < 8; ++i)
    p[i] = i;
#pragma nounroll
  for (int i = 0; i < n; ++i)
    p[i] += i;
#pragma unroll 4
  for (int i = 0; i < n; ++i)
    p[i] *= i;
  for (int i = 0; i < n; ++i)
    p[i] -= i;
}
