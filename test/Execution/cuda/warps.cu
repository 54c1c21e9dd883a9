// Votes and shuffles, as the thread 45 sees them: lane 13 of the second warp.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: pocl intel
// LAUNCH: 1 64

#include <cooperative_groups.h>
namespace cg = cooperative_groups;

extern "C" __global__ void test(unsigned *out, const unsigned *in) {
  const unsigned all = ~0u;
  int x = in[threadIdx.x] - 33; // The lane, in the second warp.
  long long wide = (long long)x << 32 | (x + 100);
  auto tile = cg::tiled_partition<8>(cg::this_thread_block());
  __syncwarp();
  unsigned results[] = {
      warpSize,                                           // EXPECT: 32
      __activemask(),                                     // EXPECT: -1
      __ballot_sync(all, x % 4 == 0),                     // EXPECT: 0x11111111
      (unsigned)__any_sync(all, x == 31),                 // EXPECT: 1
      (unsigned)__any_sync(all, x == -1),                 // EXPECT: 0
      (unsigned)__all_sync(all, x >= 0),                  // EXPECT: 1
      (unsigned)__all_sync(all, x),                       // EXPECT: 0
      (unsigned)__uni_sync(all, x > 40),                  // EXPECT: 1
      (unsigned)__shfl_sync(all, x, 35),                  // EXPECT: 3
      (unsigned)__shfl_sync(all, x, -1, 8),               // EXPECT: 15
      (unsigned)__shfl_up_sync(all, x, 5, 8),             // EXPECT: 8
      (unsigned)__shfl_up_sync(all, x, 6, 8),             // EXPECT: 13
      (unsigned)__shfl_down_sync(all, x, 2, 8),           // EXPECT: 15
      (unsigned)__shfl_down_sync(all, x, 3, 8),           // EXPECT: 13
      (unsigned)__shfl_down_sync(all, x, 19),             // EXPECT: 13
      (unsigned)__shfl_xor_sync(all, x, 8, 8),            // EXPECT: 5
      (unsigned)__shfl_xor_sync(all, x, 16, 8),           // EXPECT: 13
      (unsigned)(__shfl_xor(wide, 1) >> 32),              // EXPECT: 12
      (unsigned)__shfl_down(wide, 1),                     // EXPECT: 114
      __float_as_uint(__shfl_up_sync(all, x / 2.0, 2)),   // EXPECT: 5.5f
      tile.ballot(x % 3 == 0),                            // EXPECT: 0x92
      (unsigned)tile.shfl(x, 1),                          // EXPECT: 9
      tile.meta_group_rank(),                             // EXPECT: 5
  };
  if (threadIdx.x == 45)
    memcpy(out, results, sizeof(results));
}
