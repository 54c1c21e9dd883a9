// A shader keeps a kernel's ordering and rounding only where it says so.
// RUN: %check-spirv %s -target spirv64-unknown-vulkan1.2 -cl-std=CL2.0 | FileCheck %s --implicit-check-not=OpSRem
// RUN: %check-spirv %s -target spirv64-unknown-vulkan1.3 -cl-std=CL2.0 -g -O0 >/dev/null

// CHECK: Version: 1.5
// CHECK: OpExecutionMode %k SignedZeroInfNanPreserve 32
// CHECK: OpExecutionMode %k RoundingModeRTE 32
// CHECK: OpDecorate [[SUM:%[0-9]+]] NoContraction
kernel void k(global float *floats, global int *ints, global atomic_int *flag) {
  local int shared;
  // CHECK: [[SUM]] = OpFAdd
  // CHECK: OpStore {{.*}} Aligned|NonPrivatePointer 4
  floats[0] += floats[1];
  // CHECK: OpSDiv
  // CHECK: OpStore {{%[0-9]+ %[0-9]+}} NonPrivatePointer
  shared = ints[0] % ints[1];
  // AcquireRelease, WorkgroupMemory, MakeAvailable and MakeVisible.
  // CHECK: OpControlBarrier %uint_2 %uint_2 %uint_24840
  barrier(CLK_LOCAL_MEM_FENCE);
  // In the queue family: Release, UniformMemory, WorkgroupMemory and MakeAvailable.
  // CHECK: OpAtomicStore {{%[0-9]+}} %uint_5 %uint_8516
  atomic_store(flag, shared);
}
