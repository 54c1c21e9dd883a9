// The kernel that utils/build.sh compiles.
// RUN: %check-spirv %s | FileCheck %s
// CHECK: OpEntryPoint Kernel {{%[^ ]+}} "saxpy"

kernel void saxpy(float a, global const float *x, global float *y) {
  size_t i = get_global_id(0);
  y[i] = a * x[i] + y[i];
}
