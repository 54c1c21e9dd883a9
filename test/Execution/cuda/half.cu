// half and bfloat16. rounding.test covers their conversions and arithmetic.
// RUN: %python %utils/run_kernel.py %s

#include <cuda_bf16.h>
#include <cuda_fp16.h>

extern "C" __global__ void test(unsigned *out, const unsigned *in) {
  half three = in[2], big = 2048, nan = __ushort_as_half(0x7e00 + in[0]);
  half2 pair = __floats2half2_rn(in[0], in[1]);
  nv_bfloat16 brain = __float2bfloat16(256.0f + in[2]);
  *out++ = __half_as_ushort(three * three);            // EXPECT: 0x4880
  *out++ = big + three;                                // EXPECT: 2052
  *out++ = __float_as_int(three * 0.5f);               // EXPECT: 1.5f
  *out++ = __half_as_ushort(-three);                   // EXPECT: 0xc200
  *out++ = __half2int_rd(-three / half(2));            // EXPECT: -2
  *out++ = __half2ushort_rn(-three);                   // EXPECT: 0
  *out++ = ++three < big;                              // EXPECT: 1
  *out++ = hsqrt(three);                               // EXPECT: 2
  *out++ = __hne(nan, big) * 10 + __hneu(nan, big);    // EXPECT: 1
  *out++ = __hmax(nan, big);                           // EXPECT: 2048
  *out++ = __hisnan(__hmax_nan(nan, big));             // EXPECT: 1
  *out++ = __hadd_sat(three, big);                     // EXPECT: 1
  *out++ = __high2float(__hfma2(pair, pair, pair));    // EXPECT: 6
  *out++ = __low2half(__lowhigh2highlow(pair + pair)); // EXPECT: 4
  *out++ = __hgt2_mask(pair, __float2half2_rn(1.5f));  // EXPECT: 0xffff0000
  *out++ = brain;                                      // EXPECT: 260
  *out++ = __bfloat16_as_ushort(brain * brain);        // EXPECT: 0x4784

  // From the rarer types of numbers.
  *out++ = __half_as_ushort(_Float16(2.5f));           // EXPECT: 0x4100
  *out++ = __bfloat16_as_ushort(-(__int128(3) << 70)); // EXPECT: 0xe340
}
