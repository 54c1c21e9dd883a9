// Warp functions that only some threads of the block reach. PoCL makes each a
// barrier for the whole work-group, and cannot run this.
// RUN: %python %utils/run_kernel.py %s
// LAUNCH: 1 64
// DRIVERS: intel

extern "C" __global__ void test(unsigned *out, const unsigned *in) {
  unsigned x = in[threadIdx.x];
  if (threadIdx.x >= 32)
    for (int offset = 16; offset; offset /= 2)
      x += __shfl_down_sync(~0u, x, offset);
  if (threadIdx.x == 32)
    out[0] = x; // EXPECT: 1552
  if (threadIdx.x < 5)
    out[1] = __activemask(); // EXPECT: 0x1f
}
