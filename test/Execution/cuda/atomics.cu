// Each atomic under contention, in global and shared memory, and through a
// pointer that may be either.
// RUN: %python %utils/run_kernel.py %s
// LAUNCH: 2 32
// KERNELS: update test

#include <cuda_fp16.h>

__device__ float single;
__device__ double twice;
__device__ unsigned long long wide;
__device__ __half halves[2];

__device__ __noinline__ void count(unsigned *counter) { atomicAdd(counter, 1); }

extern "C" __global__ void update(unsigned *out, const unsigned *in) {
  unsigned n = in[blockIdx.x * blockDim.x + threadIdx.x]; // 1 to 64
  atomicAdd(out, n);                                      // EXPECT: 2080
  atomicSub((int *)out + 1, 2);                           // EXPECT: -128
  atomicMin((int *)out + 2, 10 - (int)n);                 // EXPECT: -54
  atomicMax(out + 3, 10 - n);                             // EXPECT: -1
  atomicOr(out + 4, n);                                   // EXPECT: 127
  atomicXor_system(out + 5, n);                           // EXPECT: 64
  atomicInc(out + 6, 9);                                  // EXPECT: 4
  atomicDec(out + 7, 9);                                  // EXPECT: 6
  count(out + 8);                                         // EXPECT: 64
  atomicAdd(&single, 0.5f);
  atomicAdd(&twice, n * 0.25);
  atomicAdd(&wide, 1ull << 31);
  atomicAdd(halves + 1, __half(2));

  __shared__ unsigned arrived;
  __shared__ float sum;
  if (threadIdx.x == 0)
    arrived = sum = 0;
  __syncthreads();
  count(&arrived);
  atomicAdd_block(&sum, 1.5f);
  __threadfence();
  int odd = __syncthreads_count(n % 2);
  int some = __syncthreads_or(n == 64), every = __syncthreads_and(n != 40);
  if (n == 64) {
    out[9] = arrived;              // EXPECT: 32
    out[10] = __float_as_int(sum); // EXPECT: 48.0f
    out[11] = odd;                 // EXPECT: 16
    out[12] = some;                // EXPECT: 1
    out[13] = every;               // EXPECT: 0
  }
}

extern "C" __global__ void test(unsigned *out, const unsigned *in) {
  if (blockIdx.x || threadIdx.x)
    return;
  out += 14;
  *out++ = __float_as_int(atomicExch(&single, 3)); // EXPECT: 32.0f
  *out++ = __float_as_int(single);                 // EXPECT: 3.0f
  *out++ = __float_as_int(twice);                  // EXPECT: 520.0f
  *out++ = atomicCAS(&wide, 1, 2) >> 32;           // EXPECT: 32
  atomicCAS(&wide, 32ull << 32, 7);
  *out++ = atomicAnd(&wide, 5);                    // EXPECT: 7
  *out++ = wide;                                   // EXPECT: 5
  *out++ = __float_as_int(halves[0]);              // EXPECT: 0.0f
  *out++ = __float_as_int(halves[1]);              // EXPECT: 128.0f
  // Past the limit, the counters start again.
  out[0] = out[1] = 50;
  atomicInc(out, 9);     // EXPECT: 0
  atomicDec(out + 1, 9); // EXPECT: 9
}
