// A weak function that traps is replaced like any other.
// RUN: clang -c %s -o %t.weak.spv && clang -DSTRONG -c %s -o %t.strong.spv
// RUN: clang %t.weak.spv %t.strong.spv -o %t.spv
// RUN: %python %utils/run_kernel.py %s --modules %t.spv

#ifdef STRONG
__device__ unsigned hook(unsigned x) { return x + 41; }
#else
__attribute__((weak)) __device__ unsigned hook(unsigned x) {
  __trap();
  return 0;
}

extern "C" __global__ void test(unsigned *out, const unsigned *in) {
  out[0] = hook(in[0]); // EXPECT: 42
}
#endif
