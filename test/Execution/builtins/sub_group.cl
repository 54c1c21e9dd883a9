// Queries, votes, reductions and scans, in the second of two sub-groups of 8.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: pocl intel
// LAUNCH: 1 16

#pragma OPENCL EXTENSION cl_khr_subgroups : enable

// A Vulkan module cannot require a size, but lavapipe's is 8 anyway.
// RUN: grep -v intel_reqd %s > %t.cl
// RUN: %python %utils/run_kernel.py %t.cl --driver lavapipe
__attribute__((intel_reqd_sub_group_size(8)))
kernel void test(global uint *out, global const uint *in) {
  int x = in[get_local_id(0)] - 11; // -2, -1, ... 5
  uint results[] = {
      get_sub_group_size(),                    // EXPECT: 8
      get_max_sub_group_size(),                // EXPECT: 8
      get_num_sub_groups(),                    // EXPECT: 2
      get_sub_group_id(),                      // EXPECT: 1
      get_sub_group_local_id(),                // EXPECT: 5
      sub_group_all(x) != 0,                   // EXPECT: 0
      sub_group_any(x == 5) != 0,              // EXPECT: 1
      sub_group_broadcast(x, 6),               // EXPECT: 4
      sub_group_reduce_add(x),                 // EXPECT: 12
      sub_group_reduce_min(x),                 // EXPECT: -2
      sub_group_reduce_max((uint)x),           // EXPECT: -1
      as_uint(sub_group_reduce_max((float)x)), // EXPECT: 5.0f
      sub_group_scan_inclusive_add(x),         // EXPECT: 3
      sub_group_scan_exclusive_max(x),         // EXPECT: 2
  };
  sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
  if (get_local_id(0) == 13)
    for (uint i = 0; i < sizeof(results) / sizeof(uint); ++i)
      out[i] = results[i];
}
