// printf takes C's formats, and a failed assertion ends the thread, however
// deep it lies.
// RUN: %python %utils/run_kernel.py %s

#include <cassert>
#include <cstdio>

__device__ __noinline__ void check(unsigned n) {
#line 100 "file.cu"
  assert(n < 5);
}
__device__ __noinline__ void check_twice(unsigned n) { check(n), check(n + 1); }

extern "C" __global__ void test(unsigned *out, const unsigned *in) {
  printf("plain\n");                              // PRINTS: plain
  printf("%d %.2f %s\n", -in[0], in[2] / 2.0f, "text"); // PRINTS: -1 1.50 text
  printf("%lld %llx %zu 100%%lld\n", -1ll << 40, 1ull << 36, sizeof(int));
  // PRINTS: -1099511627776 1000000000 4 100%lld
  check_twice(in[0]);
  out[0] = 1; // EXPECT: 1
  check_twice(in[3]);
  // PRINTS: file.cu:100: void check(unsigned int): block: [0,0,0], thread: [0,0,0] Assertion `n < 5` failed.
  out[1] = 1; // EXPECT: 0
}
