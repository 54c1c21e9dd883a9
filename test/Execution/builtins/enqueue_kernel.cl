// Device-side enqueue of blocks, with captures and with local memory.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: intel
// ARGS: queue

kernel void test(global uint *out, global const uint *in, queue_t queue) {
  uint scale = in[9];
  void (^multiply)(void) = ^{
    out[4 + get_global_id(0)] = scale * in[get_global_id(0)];
  };
  out[0] = enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL,
                          ndrange_1D(4), multiply); // EXPECT: 0

  void (^reverse)(local void *) = ^(local void *memory) {
    local uint *tile = memory;
    tile[get_local_id(0)] = in[get_local_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    out[8 + get_local_id(0)] = tile[3 - get_local_id(0)];
  };
  out[1] = enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_WAIT_KERNEL,
                          ndrange_1D(4, 4), reverse, 16u); // EXPECT: 0

  out[2] = get_kernel_work_group_size(multiply) > 0; // EXPECT: 1
  out[3] = get_kernel_preferred_work_group_size_multiple(multiply) > 0;
  // EXPECT: 1
  // EXPECT: 10 20 30 40
  // EXPECT: 4 3 2 1
}
