// The loads that are sure to happen keep an address that a driver can tell is uniform.
// RUN: %check-spirv %s -target spirv64-unknown-vulkan1.3 -cl-std=CL2.0 -O2 | FileCheck %s --implicit-check-not=SubgroupLocalInvocationId

// CHECK: OpLoopMerge
// CHECK: OpLoad %float
kernel void k(global float *out, global const float *weights, global float *global *table, int n) {
  float sum = *table[0];
  for (int i = 0; i < n; ++i)
    sum += weights[i];
  out[get_global_id(0)] = sum;
}
