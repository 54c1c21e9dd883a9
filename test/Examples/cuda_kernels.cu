// The kernels that cuda_host.c launches, by the rules of docs/cuda.md.
// RUN: clang --target=spirv64 -c %s -o %t.spv
// RUN: clang-22 -Wall -Werror -idirafter %deps/pocl/include %S/cuda_host.c \
// RUN:   %deps/pocl/lib/libOpenCL.so -o %t.host
// RUN: %python %utils/drivers.py pocl %t.host %t.spv | FileCheck %s --match-full-lines
// RUN: %python %utils/drivers.py intel %t.host %t.spv | FileCheck %s --match-full-lines

// CHECK:      table has 16 bytes
// CHECK-NEXT: 161 91 41 11
// CHECK-NEXT: threads: 104

struct Options {
  char negates;
  double offset;
};

__constant__ int table[4];

namespace stats {
__device__ unsigned threads = 100;
}

template <class T> __global__ void scale(T *values, Options options, bool reverses) {
  extern __shared__ int scaled[];
  int i = threadIdx.x;
  scaled[i] = values[i] * table[i] * (options.negates ? -1 : 1) + options.offset;
  __syncthreads();
  values[i] = scaled[reverses ? blockDim.x - 1 - i : i];
  atomicAdd(&stats::threads, 1);
}

template __global__ void scale(int *, Options, bool);
