// Only the buffers of a kernel that orders its accesses are Coherent, be it in a function.
// RUN: %check-spirv %s -target spirv32-unknown-vulkan1.1 \
// RUN:   | FileCheck %s --implicit-check-not=Coherent
// CHECK: OpDecorate [[PASSED:%[^ ]+]] Binding 1
// CHECK: OpDecorate [[PASSED]] Coherent

kernel void alone(global int *own) { own[get_global_id(0)] = 1; }

__attribute__((noinline)) static void wait(void) { barrier(CLK_GLOBAL_MEM_FENCE); }

kernel void together(global int *unused, global int *passed) {
  size_t i = get_global_id(0);
  passed[i] = 1;
  wait();
  passed[i + 64] = passed[i ^ 1];
}
