// Work-items pass values round through memory, across each kind of barrier.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: pocl intel lavapipe lavapipe-1.2
// LAUNCH: 1 4
// ARGS: local

kernel void test(global uint *out, global const uint *in, local uint *ring) {
  uint id = get_local_id(0), next = (id + 1) % 4;
  ring[id] = in[id];
  write_mem_fence(CLK_LOCAL_MEM_FENCE);
  barrier(CLK_LOCAL_MEM_FENCE);

  out[id] = ring[next]; // EXPECT: 2 3 4 1
  mem_fence(CLK_GLOBAL_MEM_FENCE);
  work_group_barrier(CLK_GLOBAL_MEM_FENCE | CLK_LOCAL_MEM_FENCE);

  out[4 + id] = out[next]; // EXPECT: 3 4 1 2
  atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_release,
                         memory_scope_work_group);
  work_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_device);

  read_mem_fence(CLK_GLOBAL_MEM_FENCE);
  out[8 + id] = out[4 + next]; // EXPECT: 4 1 2 3
}
