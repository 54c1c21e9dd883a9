// The warp functions that look at every lane, as lane 13 sees them.
// RUN: %python %utils/run_kernel.py %s
// LAUNCH: 1 32

extern "C" __global__ void test(unsigned *out, const unsigned *in) {
  int x = in[threadIdx.x] - 1, are_same;
  unsigned results[] = {
      __match_any_sync(~0u, x / 4),                  // EXPECT: 0xf000
      __match_all_sync(~0u, x / 40 * 0.5, &are_same), // EXPECT: -1
      (unsigned)__reduce_add_sync(~0u, x),           // EXPECT: 496
      (unsigned)__reduce_min_sync(~0u, 3 - x),       // EXPECT: -28
  };
  if (threadIdx.x == 13)
    memcpy(out, results, sizeof(results));
}
