// RUN: %check-spirv %s | FileCheck %s
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: pocl intel lavapipe

// CHECK: OpExecutionMode %test ContractionOff
// CHECK-NOT: OpVectorShuffle
// CHECK-COUNT-2: OpVectorTimesScalar
kernel void test(global uint *out, global const uint *in) {
  float2 lanes = convert_float2(vload2(0, in));
  global float2 *products = (global float2 *)out;
  products[0] = lanes * (float)in[2]; // EXPECT: 3.0f 6.0f
  products[1] = (float)in[3] * lanes; // EXPECT: 4.0f 8.0f
}
