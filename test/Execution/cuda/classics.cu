// Seven classic kernels, as CUDA and as HIP. classics.py checks their values.
// RUN: clang --target=spirv64 -x cuda -O0 -c %s -o %t.cuda.O0.spv
// RUN: clang --target=spirv64 -x cuda -O2 -c %s -o %t.cuda.O2.spv
// RUN: clang -x hip --offload=spirv64 --cuda-device-only -O0 -c %s -o %t.hip.O0.spv
// RUN: clang -x hip --offload=spirv64 --cuda-device-only -O2 -c %s -o %t.hip.O2.spv
// DEFINE: %{modules} = %t.cuda.O0.spv %t.cuda.O2.spv %t.hip.O0.spv %t.hip.O2.spv
// RUN: echo %{modules} | xargs -n 1 spirv-val
// RUN: %python %utils/drivers.py pocl %python %S/Inputs/classics.py %{modules}
// RUN: %python %utils/drivers.py intel %python %S/Inputs/classics.py %{modules}

// Every pointer's origin is known here.
// RUN: echo %{modules} | xargs -n 1 spirv-dis | FileCheck %s --implicit-check-not=Generic
// CHECK-COUNT-4: OpExecutionMode %warp_sum SubgroupSize 32

#ifdef __HIPCC__
#include <hip/hip_runtime.h>
#endif

extern "C" __global__ void saxpy(int n, float a, const float *__restrict__ x, float *y) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    y[i] = a * x[i] + y[i];
}

constexpr int Tile = 8;

extern "C" __global__ void __launch_bounds__(Tile * Tile)
    multiply(int n, const float *a, const float *b, float *c) {
  __shared__ float rows[Tile][Tile], columns[Tile][Tile];
  int x = threadIdx.x, y = threadIdx.y;
  int row = blockIdx.y * Tile + y, column = blockIdx.x * Tile + x;
  float sum = 0;
  for (int start = 0; start < n; start += Tile) {
    rows[y][x] = row < n && start + x < n ? a[row * n + start + x] : 0;
    columns[y][x] = column < n && start + y < n ? b[(start + y) * n + column] : 0;
    __syncthreads();
    for (int k = 0; k < Tile; ++k)
      sum += rows[y][k] * columns[k][x];
    __syncthreads();
  }
  if (row < n && column < n)
    c[row * n + column] = sum;
}

extern "C" __global__ void block_sum(int n, const double *values, double *sums) {
  extern __shared__ double partial[];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  partial[threadIdx.x] = i < n ? values[i] : 0;
  __syncthreads();
  for (unsigned half = blockDim.x / 2; half; half /= 2) {
    if (threadIdx.x < half)
      partial[threadIdx.x] += partial[threadIdx.x + half];
    __syncthreads();
  }
  if (threadIdx.x == 0)
    sums[blockIdx.x] = partial[0];
}

template <class T> __device__ T sum_of_warp(T value) {
  for (int offset = warpSize / 2; offset; offset /= 2)
#ifdef __HIPCC__
    value += __shfl_down(value, offset);
#else
    value += __shfl_down_sync(0xffffffff, value, offset);
#endif
  return value;
}

extern "C" __global__ void warp_sum(int n, const float *values, float *total) {
  __shared__ float of_warps[32];
  float sum = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    sum += values[i];
  int lane = threadIdx.x % warpSize, warp = threadIdx.x / warpSize;
  sum = sum_of_warp(sum);
  if (lane == 0)
    of_warps[warp] = sum;
  __syncthreads();
  sum = sum_of_warp(lane < blockDim.x / warpSize ? of_warps[lane] : 0);
  if (threadIdx.x == 0)
    atomicAdd(total, sum);
}

extern "C" __global__ void histogram(int n, const unsigned char *bytes, unsigned *bins) {
  __shared__ unsigned own[256];
  for (int bin = threadIdx.x; bin < 256; bin += blockDim.x)
    own[bin] = 0;
  __syncthreads();
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    atomicAdd(&own[bytes[i]], 1);
  __syncthreads();
  for (int bin = threadIdx.x; bin < 256; bin += blockDim.x)
    atomicAdd(&bins[bin], own[bin]);
}

// The host replaces these.
__constant__ float weights[5] = {1, 1, 1, 1, 1};

extern "C" __global__ void stencil(int n, const float *in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n)
    return;
  float sum = 0;
  for (int k = -2; k <= 2; ++k)
    sum += weights[k + 2] * in[min(max(i + k, 0), n - 1)];
  out[i] = sum;
}

__device__ float3 attract(float4 self, float4 other, float3 pull) {
  float3 d = make_float3(other.x - self.x, other.y - self.y, other.z - self.z);
  float inverse = rsqrtf(d.x * d.x + d.y * d.y + d.z * d.z + 0.01f);
  float scale = other.w * inverse * inverse * inverse;
  return make_float3(pull.x + d.x * scale, pull.y + d.y * scale, pull.z + d.z * scale);
}

extern "C" __global__ void n_body(const float4 *bodies, float4 *pulls) {
  extern __shared__ float4 tile[];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float3 pull = {0, 0, 0};
  for (int block = 0; block < gridDim.x; ++block) {
    tile[threadIdx.x] = bodies[block * blockDim.x + threadIdx.x];
    __syncthreads();
    for (int j = 0; j < blockDim.x; ++j)
      pull = attract(bodies[i], tile[j], pull);
    __syncthreads();
  }
  pulls[i] = make_float4(pull.x, pull.y, pull.z, 0);
}
