// A builtin is an instruction of GLSL.std.450 only where that is precise enough, or the user has
// asked for speed. The library brings along only what is called.
// RUN: %check-spirv %s -target spirv64-unknown-vulkan1.3 \
// RUN:   | FileCheck %s --check-prefixes=CHECK,PRECISE --implicit-check-not=Float64 \
// RUN:     --implicit-check-not=spirv.cos --implicit-check-not=' Sin ' --implicit-check-not=Float16
// RUN: %check-spirv %s -target spirv64-unknown-vulkan1.3 -cl-fast-relaxed-math \
// RUN:   | FileCheck %s --check-prefixes=CHECK,FAST --implicit-check-not=spirv.sin \
// RUN:     --implicit-check-not=spirv.fma
// RUN: %check-spirv %s -target spirv64-unknown-vulkan1.3 -mllvm --spirv-ext=+SPV_KHR_fma \
// RUN:   | FileCheck %s --check-prefix=FUSED --implicit-check-not=spirv.fma

kernel void test(global float *x, global half *h) {
  // PRECISE-DAG: OpName {{.*}} "spirv.sin.f32"
  // FAST-DAG: OpExtInst %float {{.*}} Sin
  x[0] = sin(x[0]);
  // PRECISE-DAG: OpName {{.*}} "spirv.fma.f32"
  // FUSED: OpFmaKHR %float
  x[1] = fma(x[1], x[2], x[3]);
  // CHECK-DAG: OpExtInst %float {{.*}} Cos
  x[2] = native_cos(x[2]);
  // CHECK-DAG: OpExtInst %float {{.*}} InverseSqrt
  x[3] = rsqrt(x[3]);
  // CHECK-DAG: OpName {{.*}} "spirv.to_half_bits.f32"
  vstore_half(x[4], 0, h);
}
