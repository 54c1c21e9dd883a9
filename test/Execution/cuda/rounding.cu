// Every operation that names its rounding. rounding.py compares the bits with
// exact arithmetic.
// RUN: clang -O0 -c %s -o %t.O0.spv
// RUN: clang -O2 -c %s -o %t.O2.spv
// RUN: spirv-val %t.O0.spv && spirv-val %t.O2.spv
// RUN: %python %utils/drivers.py pocl %python %S/Inputs/rounding.py %t.O2.spv
// RUN: %python %utils/drivers.py intel %python %S/Inputs/rounding.py %t.O0.spv %t.O2.spv

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#define EACH_MODE(name, ...)                                                   \
  *out++ = name##_rn(__VA_ARGS__), *out++ = name##_rz(__VA_ARGS__),            \
  *out++ = name##_ru(__VA_ARGS__), *out++ = name##_rd(__VA_ARGS__)

#define ARITHMETIC(T, p, fma)                                                  \
  extern "C" __global__ void T##_arithmetic(const T *in, T *out) {             \
    in += 3 * blockIdx.x, out += 28 * blockIdx.x;                              \
    EACH_MODE(__##p##add, in[0], in[1]);                                       \
    EACH_MODE(__##p##sub, in[0], in[1]);                                       \
    EACH_MODE(__##p##mul, in[0], in[1]);                                       \
    EACH_MODE(__##p##div, in[0], in[1]);                                       \
    EACH_MODE(fma, in[0], in[1], in[2]);                                       \
    EACH_MODE(__##p##rcp, in[0]);                                              \
    EACH_MODE(__##p##sqrt, in[0]);                                             \
  }
ARITHMETIC(float, f, __fmaf)
ARITHMETIC(double, d, __fma)

extern "C" __global__ void half_arithmetic(const half *in, half *out) {
  in += 3 * blockIdx.x, out += 5 * blockIdx.x;
  *out++ = in[0] + in[1];
  *out++ = in[0] - in[1];
  *out++ = in[0] * in[1];
  *out++ = in[0] / in[1];
  *out++ = __hfma(in[0], in[1], in[2]);
}

// Each result is exact as a double.
extern "C" __global__ void conversions(const double *in, const long long *whole, double *out) {
  double x = in[blockIdx.x];
  long long n = whole[blockIdx.x];
  out += 48 * blockIdx.x;
  EACH_MODE(__double2float, x);
  EACH_MODE(__float2half, x);
  EACH_MODE(__float2bfloat16, x);
  EACH_MODE(__float2int, x);
  EACH_MODE(__float2uint, x);
  EACH_MODE(__double2int, x);
  EACH_MODE(__double2ll, x);
  EACH_MODE(__int2float, n);
  EACH_MODE(__ull2float, n);
  EACH_MODE(__ll2double, n);
  EACH_MODE(__ull2double, n);
  EACH_MODE(__short2half, n);
}
