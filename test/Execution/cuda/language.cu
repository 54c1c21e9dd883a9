// Classes, templates, lambdas, the standard headers and each kind of variable.
// RUN: %python %utils/run_kernel.py %s
// LAUNCH: 1 4
// ARGS: local

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <cstdint>
#include <cstring>
#include <cuComplex.h>
#include <limits>
#include <type_traits>

__constant__ int primes[] = {2, 3, 5, 7};
__device__ const int *chosen = primes + 2;

template <class T> class Stack {
  T items[4];
  T *top = items;

public:
  __device__ Stack &operator<<(const T &item) { return *top++ = item, *this; }
  template <class F> __device__ T fold(F step) const {
    T all = {};
    for (const T *item = items; item != top; ++item)
      all = step(all, *item);
    return all;
  }
};

// Both arrays are the same memory, in whatever function they are named.
__device__ __noinline__ int last_byte(int index) {
  extern __shared__ unsigned char bytes[];
  return bytes[4 * index + 3];
}
__device__ __noinline__ int neighbour() { return last_byte(threadIdx.x + 1); }

extern "C" __global__ void test(unsigned *out, const unsigned *in) {
  extern __shared__ unsigned words[];
  __shared__ int fixed[4];
  words[threadIdx.x] = in[threadIdx.x] << 24;
  fixed[threadIdx.x] = primes[threadIdx.x];
  __syncthreads();
  if (threadIdx.x)
    return;

  int ten = in[9];
  Stack<int2> stack;
  stack << make_int2(1, 2) << make_int2(ten, fixed[3]);
  int2 sum = stack.fold([&](int2 a, int2 b) {
    return make_int2(a.x * ten + b.x, std::max(a.y, b.y));
  });
  dim3 size = blockDim;
  std::array<std::uint8_t, 4> copy;
  std::memcpy(&copy, in + 1, 4);
  std::complex<float> z = std::complex<float>(ten, 5) / std::complex<float>(2, 1);
  static_assert(std::is_same<decltype(sqrt(1.0f)), float>::value);
  static_assert(std::is_same<decltype(rsqrt(1.0f)), float>::value);
  static_assert(alignof(float4) == 16 && sizeof(float3) == 12);

  *out++ = neighbour();                                   // EXPECT: 2
  *out++ = (uintptr_t)words % 16;                         // EXPECT: 0
  *out++ = *chosen;                                       // EXPECT: 5
  *out++ = sum.x;                                         // EXPECT: 20
  *out++ = sum.y;                                         // EXPECT: 7
  *out++ = size.x * 10 + size.z;                          // EXPECT: 41
  *out++ = copy[0];                                       // EXPECT: 2
  *out++ = std::numeric_limits<short>::max();             // EXPECT: 32767
  *out++ = std::lround(100 * std::erf(ten / 10.0f));      // EXPECT: 84
  *out++ = std::lround(std::cbrt(ten * 100));             // EXPECT: 10
  *out++ = std::isnan(std::sqrt(-ten));                   // EXPECT: 1
  *out++ = std::lround((z * z).real());                   // EXPECT: 25
  *out++ = lroundf(cuCabsf(cuCdivf({3.0f * ten, 40}, {0, 2}))); // EXPECT: 25
  memset(out, ten, 3);                                    // EXPECT: 0x0a0a0a
}
