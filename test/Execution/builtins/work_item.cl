// The work-item functions, as the last of 3 groups of 4 work-items sees them.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: pocl intel lavapipe lavapipe-1.2
// LAUNCH: 3 4

kernel void test(global uint *out, global const uint *in) {
  if (get_global_id(0) != 10)
    return;
  *out++ = get_work_dim();             // EXPECT: 1
  *out++ = get_global_size(0);         // EXPECT: 12
  *out++ = get_local_id(0);            // EXPECT: 2
  *out++ = get_local_size(0);          // EXPECT: 4
  *out++ = get_enqueued_local_size(0); // EXPECT: 4
  *out++ = get_group_id(0);            // EXPECT: 2
  *out++ = get_num_groups(0);          // EXPECT: 3
  *out++ = get_global_offset(0);       // EXPECT: 0
  *out++ = get_global_linear_id();     // EXPECT: 10
  *out++ = get_local_linear_id();      // EXPECT: 2

  uint first = in[0] - 1, second = in[0];
  *out++ = get_global_id(first);    // EXPECT: 10
  *out++ = get_global_id(second);   // EXPECT: 0
  *out++ = get_global_size(second); // EXPECT: 1
}
