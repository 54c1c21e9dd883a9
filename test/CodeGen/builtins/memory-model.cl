// Orders and scopes, which a CPU driver cannot tell apart by value.
// RUN: %check-spirv %s -cl-std=CL2.0 | FileCheck %s

void f(global atomic_int *a, global int *plain) {
  // Device scope is 1, and relaxed 0.
  // CHECK: OpAtomicIAdd %uint %{{[0-9]+}} %uint_1 %uint_0 %uint_5
  atomic_add(plain, 5);
  // Work-group scope is 2. Release is 4, and local and global memory 768.
  // CHECK: OpAtomicStore %{{[0-9]+}} %uint_2 %uint_772 %uint_6
  atomic_store_explicit(a, 6, memory_order_release, memory_scope_work_group);
  // CHECK: OpAtomicSMax %uint %{{[0-9]+}} %uint_1 %uint_784 %uint_7
  atomic_fetch_max(a, 7);
  // CHECK: OpAtomicLoad %uint %{{[0-9]+}} %uint_0 %uint_770
  atomic_load_explicit(a, memory_order_acquire, memory_scope_all_svm_devices);
  // CHECK: OpControlBarrier %uint_2 %uint_2 %uint_272
  barrier(CLK_LOCAL_MEM_FENCE);
  // CHECK: OpControlBarrier %uint_3 %uint_1 %uint_2576
  sub_group_barrier(CLK_GLOBAL_MEM_FENCE | CLK_IMAGE_MEM_FENCE, memory_scope_device);
  // CHECK: OpMemoryBarrier %uint_3 %uint_520
  atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_acq_rel, memory_scope_sub_group);
}
