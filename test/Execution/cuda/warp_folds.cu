// The warp functions that look at every lane, in a block whose second warp is short.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: pocl intel
// LAUNCH: 1 48

extern "C" __global__ void test(unsigned *out, const unsigned *in) {
  int x = in[threadIdx.x] - 33, are_same; // The lane, in the second warp.
  unsigned active = __activemask();
  unsigned results[] = {
      active,                                            // EXPECT: 0xffff
      __match_any_sync(active, x / 4),                   // EXPECT: 0xf000
      __match_all_sync(active, x / 40 * 0.5, &are_same), // EXPECT: 0xffff
      (unsigned)__reduce_add_sync(active, x),            // EXPECT: 120
      (unsigned)__reduce_min_sync(active, 3 - x),        // EXPECT: -12
  };
  if (x == 13)
    memcpy(out, results, sizeof(results));
}
