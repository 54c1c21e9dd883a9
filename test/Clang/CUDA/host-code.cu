// A whole program parses, with every header and in each standard.
// RUN: %check-spirv %s -Wall -Werror -std=c++11 | FileCheck %s
// RUN: clang -x hip -fsyntax-only -Wall -Werror -std=c++20 %s

#include <algorithm>
#include <cooperative_groups.h>
#include <cuComplex.h>
#include <cuda.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_runtime_api.h>
#include <device_launch_parameters.h>
#include <hip/hip_complex.h>
#include <hip/hip_runtime.h>
#include <iostream>
#include <math_constants.h>
#include <stdexcept>
#include <vector>

using namespace std;

__constant__ float factor;

// A program's own overloads take the place of ours.
__device__ double atomicAdd(double *p, double v) { return *p += v; }

// CHECK-DAG: OpEntryPoint Kernel {{.*}} "_Z4each
template <class F> __global__ void each(F f) { f(threadIdx.x); }
// CHECK-DAG: OpEntryPoint Kernel {{.*}} "_Z4fillIfLi2EEvPT_"
template <class T, int N> __global__ void fill(T *p) { p[threadIdx.x] = N * CUDART_PI_F; }

// A kernel is an ordinary function to the host, however it is declared.
template <class... A> void launch(void (*kernel)(A...), A... arguments) {
  kernel<<<1, 1>>>(arguments...);
}
namespace inner {
// CHECK-DAG: OpEntryPoint Kernel {{.*}} "_ZN5inner5clearEPf"
__global__ void clear(float *);
void (*const pointer)(float *) = clear;
__global__ void clear(float *p) { *p = 0; }
} // namespace inner
// CHECK-DAG: OpEntryPoint Kernel {{.*}} "_Z4fillIiLi1EEvPT_"
template __global__ void fill<int, 1>(int *);
// CHECK-DAG: OpEntryPoint Kernel {{.*}} "_Z4fillIcLi0EEvPT_"
template <> __global__ void fill<char, 0>(char *) {}

int main() {
  vector<float> values(64, rsqrtf(4));
  float *device;
  cudaStream_t stream;
  cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, 0);
  cudaStreamCreate(&stream);
  if (cudaMalloc(&device, 256) != cudaSuccess || hipMalloc((void **)&device, 256))
    throw runtime_error(cudaGetErrorString(cudaGetLastError()));
  cudaMemcpyToSymbol(factor, values.data(), sizeof(float));

  dim3 blockDim(min(64, properties.maxThreadsPerBlock));
  each<<<1, blockDim>>>([=] __device__(int i) { device[i] = max(pow(factor, i), 1.0); });
  hipLaunchKernelGGL(HIP_KERNEL_NAME(fill<float, 2>), dim3(1), blockDim, 0, 0, device);
  launch(inner::pointer, device);
  // CHECK-DAG: OpEntryPoint Kernel {{.*}} "_Z4fillIfLi3EEvPT_"
  launch(fill<float, 3>, device);
  cudaMemcpyAsync(values.data(), device, 256, cudaMemcpyDeviceToHost, stream);
  cout << *max_element(values.begin(), values.end()) << endl;
}
