// What HIP has beyond CUDA.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: pocl intel
// LAUNCH: 1 32

#include <hip/hip_runtime.h>

extern "C" __global__ void test(unsigned *out, const unsigned *in) {
  unsigned long long even = __ballot(__lane_id() % 2 == 0);
  if (hipThreadIdx_x)
    return;
  float4 v(in[0], in[1], in[2], in[3]);
  v = 2 * v + float4(1) - -v / 2;
  v *= v;
  *out++ = __float_as_int(v.w);                        // EXPECT: 121.0f
  *out++ = __float_as_int(v[0]);                       // EXPECT: 12.25f
  *out++ = (make_int2(in[0], 3) << 2) == int2{4, 12};  // EXPECT: 1
  *out++ = even;                                       // EXPECT: 0x55555555
}
