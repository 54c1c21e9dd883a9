// A driver may fuse only what the source lets it.
// RUN: %check-spirv %s | FileCheck %s

// CHECK-NOT: OpExecutionMode %fused
// CHECK: OpExecutionMode %separate ContractionOff
// CHECK-NOT: OpExecutionMode

// CHECK: %fused = OpFunction
// CHECK: OpExtInst %float %{{[0-9]+}} mad
kernel void fused(global float *p) { p[0] = p[1] * p[2] + p[3]; }

__attribute__((noinline)) static float helper(float a, float b, float c) {
#pragma OPENCL FP_CONTRACT OFF
  return a * b + c;
}

kernel void separate(global float *p) { p[0] = helper(p[1], p[2], p[3]); }
