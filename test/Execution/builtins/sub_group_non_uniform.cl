// The cl_khr_subgroup_* extensions: votes, ballots, arithmetic and shuffles.
// RUN: %python %utils/run_kernel.py %s
// LAUNCH: 1 8
// DRIVERS: intel

// A Vulkan module cannot require a size, but lavapipe's is 8 anyway.
// RUN: grep -v intel_reqd %s > %t.cl
// RUN: %python %utils/run_kernel.py %t.cl --driver lavapipe
__attribute__((intel_reqd_sub_group_size(8)))
kernel void test(global uint *out, global const uint *in) {
  int x = in[get_local_id(0)]; // 1, 2, ... 8
  uint4 even = sub_group_ballot(x % 2 == 0);
  uint results[] = {
      get_enqueued_num_sub_groups(),                    // EXPECT: 1
      even.x,                                           // EXPECT: 0xaa
      sub_group_ballot_bit_count(even),                 // EXPECT: 4
      sub_group_ballot_exclusive_scan(even),            // EXPECT: 2
      sub_group_ballot_find_lsb(even),                  // EXPECT: 1
      sub_group_ballot_bit_extract(even, 3) != 0,       // EXPECT: 1
      sub_group_inverse_ballot(even) != 0,              // EXPECT: 1
      get_sub_group_lt_mask().x,                        // EXPECT: 0x1f
      sub_group_elect() != 0,                           // EXPECT: 0
      sub_group_non_uniform_any(x == 8) != 0,           // EXPECT: 1
      sub_group_non_uniform_all_equal(x) != 0,          // EXPECT: 0
      sub_group_broadcast_first(x),                     // EXPECT: 1
      sub_group_non_uniform_broadcast(x, 2),            // EXPECT: 3
      sub_group_non_uniform_reduce_mul(x),              // EXPECT: 40320
      sub_group_non_uniform_reduce_min(x - 3),          // EXPECT: -2
      sub_group_non_uniform_scan_inclusive_xor(x),      // EXPECT: 7
      sub_group_non_uniform_reduce_logical_and(x) != 0, // EXPECT: 1
      sub_group_clustered_reduce_add(x, 4),             // EXPECT: 26
      sub_group_shuffle(x, 7),                          // EXPECT: 8
      sub_group_shuffle_xor(x, 1),                      // EXPECT: 5
      sub_group_shuffle_up(x, 2),                       // EXPECT: 4
      sub_group_shuffle_down(x, 1),                     // EXPECT: 7
  };
  if (get_local_id(0) == 5)
    for (uint i = 0; i < sizeof(results) / sizeof(uint); ++i)
      out[i] = results[i];
}
