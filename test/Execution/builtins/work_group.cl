// Votes, broadcasts, reductions and scans over a work-group.
// RUN: %python %utils/run_kernel.py %s
// LAUNCH: 1 8

kernel void test(global uint *out, global const uint *in) {
  int x = in[get_local_id(0)] - 3; // -2, -1, ... 5
  uint results[] = {
      work_group_all(x) != 0,                          // EXPECT: 0
      work_group_all(x > -3) != 0,                     // EXPECT: 1
      work_group_any(x == 5) != 0,                     // EXPECT: 1
      work_group_broadcast(x, 6),                      // EXPECT: 4
      work_group_broadcast(x, 7, 0),                   // EXPECT: 5
      work_group_broadcast(x, 0, 0, 0),                // EXPECT: -2
      work_group_reduce_add(x),                        // EXPECT: 12
      work_group_reduce_min(x),                        // EXPECT: -2
      work_group_reduce_min((uint)x),                  // EXPECT: 0
      work_group_reduce_max((uint)x),                  // EXPECT: -1
      as_uint(work_group_reduce_max((float)x)),        // EXPECT: 5.0f
      work_group_reduce_add((long)x << 32) >> 32,      // EXPECT: 12
      work_group_scan_inclusive_add(x),                // EXPECT: 3
      work_group_scan_exclusive_add(x),                // EXPECT: 0
      work_group_scan_exclusive_max(x),                // EXPECT: 2
      as_uint(work_group_scan_inclusive_add(x / 2.f)), // EXPECT: 1.5f
  };
  if (get_local_id(0) == 5)
    for (uint i = 0; i < sizeof(results) / sizeof(uint); ++i)
      out[i] = results[i];
}
