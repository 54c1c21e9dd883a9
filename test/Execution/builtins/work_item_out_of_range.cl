// Past the third dimension, sizes are 1 and IDs are 0.
// RUN: %python %utils/run_kernel.py %s
// LAUNCH: 3 4

kernel void test(global uint *out, global const uint *in) {
  if (get_global_id(0) != 10)
    return;
  *out++ = get_global_size(3);    // EXPECT: 1
  *out++ = get_global_id(3);      // EXPECT: 0
  *out++ = get_local_size(in[3]); // EXPECT: 1
  *out++ = get_num_groups(in[3]); // EXPECT: 1
  *out++ = get_local_id(in[3]);   // EXPECT: 0
}
