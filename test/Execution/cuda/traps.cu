// A trap ends the thread from any depth, and no function is copied for that.
// RUN: %python %utils/run_kernel.py %s
// RUN: clang -O0 -S %s -o - | grep -c OpFunctionCall | FileCheck %s
// CHECK: {{^[0-9][0-9]$}}

template <int Depth> __device__ __noinline__ unsigned count(unsigned n, unsigned limit) {
  if constexpr (Depth == 0) {
    if (n == limit)
      __trap();
    return n + 1;
  } else {
    return count<Depth - 1>(count<Depth - 1>(n, limit), limit);
  }
}

extern "C" __global__ void test(unsigned *out, const unsigned *in) {
  out[0] = count<6>(in[0], 100); // EXPECT: 65
  out[1] = 1;                    // EXPECT: 1
  out[2] = count<6>(in[0], 40) + 1; // EXPECT: 0
  out[3] = 1;                    // EXPECT: 0
}
