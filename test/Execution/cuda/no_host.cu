// Without the host's headers a source has what NVRTC gives it, and its own integer types.
// RUN: %python %utils/run_kernel.py %s
// FLAGS: -nostdlibinc
// DRIVERS: pocl intel
#include <cooperative_groups.h>
#include <cuComplex.h>
#include <cuda_fp16.h>

#ifndef __CUDACC_RTC__
#error "this is not the mode of NVRTC"
#endif
typedef unsigned long long uint64_t;
typedef unsigned uint32_t;

static_assert(__is_same(decltype(sin(1.f)), float) && __is_same(decltype(sin(1)), double));
static_assert(__is_same(decltype(pow(1.f, 2)), double) && __is_same(decltype(abs(1L)), long));

extern "C" __global__ void test(uint32_t *out, const uint32_t *in) {
  assert(in[0] == 1);
  float four = in[3];
  out[0] = sqrt(four) + abs(-four) + ldexp(four, 2); // EXPECT: 22
  out[1] = isnan(sqrt(-four)) + 2 * signbit(-four) + 4 * isinf(in[0]); // EXPECT: 3
  for (uint32_t value : {in[0], in[1], in[2]})
    out[2] += std::move(value); // EXPECT: 6
  uint64_t *held = new uint64_t(in[4]);
  out[3] = *held; // EXPECT: 5
  delete held;
  out[4] = __half2float(__float2half(four)); // EXPECT: 4
}
