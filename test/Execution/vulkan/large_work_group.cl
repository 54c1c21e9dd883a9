// A work-group function passes its values through local memory in several rounds.
// RUN: %python %utils/run_kernel.py %s
// FLAGS: -cl-std=CL2.0
// DRIVERS: lavapipe intel
// LAUNCH: 1 150

kernel void test(global uint *out, global const uint *in) {
  uint id = get_local_id(0);
  uint sum = work_group_reduce_add(in[id]);
  uint before = work_group_scan_exclusive_add(in[id]);
  float least = work_group_scan_inclusive_min(-(float)id);
  uint last = work_group_broadcast(in[id], 149);
  if (id == 130) {
    *out++ = sum;            // EXPECT: 11325
    *out++ = before;         // EXPECT: 8515
    *out++ = as_uint(least); // EXPECT: -130.0f
    *out++ = last;           // EXPECT: 150
  }
}
