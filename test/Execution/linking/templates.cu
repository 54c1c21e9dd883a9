// Two files use the same templates and inline functions, and share their variables.
// KERNELS: _Z3addILi5EEvPjPKj other test

// DEFINE: %{flags} = -O2
// DEFINE: %{run} = clang %{flags} -c %s -o %t.a.spv && clang %{flags} -DOTHER -c %s -o %t.b.spv \
// DEFINE:   && clang %t.a.spv %t.b.spv -o %t.spv && %python %utils/run_kernel.py %s --modules %t.spv
// RUN: %{run}
// RUN: spirv-dis %t.spv | grep -c 'OpEntryPoint.*__variable__Z5totalIiE' | FileCheck %s
// CHECK: {{^1$}}
// REDEFINE: %{flags} = -O0 -g
// RUN: %{run}
// REDEFINE: %{flags} = -mllvm --spirv-ext=+SPV_KHR_linkonce_odr
// RUN: %{run}

template <class T> __device__ T total = 100;

inline __device__ int next() {
  static int count;
  return ++count;
}

template <class T> __device__ T throughShared(T value, unsigned index) {
  __shared__ T slots[4];
  slots[index] = value;
  return slots[1];
}

template <int N> __global__ void add(unsigned *out, const unsigned *in) { total<int> += N; }

#ifdef OTHER
__constant__ unsigned weights[64] = {1, 2};
void launchOther(unsigned *data) { add<5><<<1, 1>>>(data, data); }

extern "C" __global__ void other(unsigned *out, const unsigned *in) {
  total<int> += throughShared(next(), in[0]);
}
#else
extern __constant__ unsigned weights[];
void launch(unsigned *data) { add<5><<<1, 1>>>(data, data); }

extern "C" __global__ void test(unsigned *out, const unsigned *in) {
  out[0] = total<int>;                   // EXPECT: 106
  out[1] = throughShared(next(), in[0]); // EXPECT: 2
  out[2] = weights[in[0]];               // EXPECT: 2
}
#endif
