//===- special_functions.h - What OpenCL's library lacks --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The inverse error functions, the normal distribution and Bessel functions.
// They are computed in double from their definitions, by Newton's method,
// recurrences and series, so there are no tables of coefficients.
//
//===----------------------------------------------------------------------===//

#ifndef __SPIRV_CUDA_DETAIL_SPECIAL_FUNCTIONS_H
#define __SPIRV_CUDA_DETAIL_SPECIAL_FUNCTIONS_H

#include "math_library.h"

namespace __spirv_cuda {

constexpr double __pi = 3.14159265358979323846;
constexpr double __root_pi = 1.77245385090551602730;
constexpr double __root_two = 1.41421356237309504880;
constexpr double __euler = 0.57721566490153286061;

// exp(x * x), with the bits that the product loses.
__SPIRV_DEVICE double __exp_of_square(double __x) {
  double __square = __x * __x, __power = exp(__square);
  return __builtin_isinf(__power)
             ? __power
             : fma(__power, fma(__x, __x, -__square), __power);
}

__device__ inline double __erfcx(double __x) {
  if (__x < 10)
    return __exp_of_square(__x) * erfc(__x);
  double __sum = 1;
  for (int __k = 15; __k; --__k)
    __sum = 1 - __sum * (__k - 0.5) / __x / __x;
  return __sum / __x / __root_pi;
}

// For |y| <= 1/2.
__device__ inline double __central_erfinv(double __y) {
  double __x = __y * __root_pi / 2;
  for (int __step = 0; __step != 5; ++__step)
    __x -= (erf(__x) - __y) * exp(__x * __x) * __root_pi / 2;
  return copysign(__x, __y);
}

// For y <= 1/2. It solves log(erfc(x)) = log(y), which does not underflow.
__device__ inline double __tail_erfcinv(double __y) {
  if (__y == 0)
    return __builtin_inf();
  double __log = log(__y), __x = sqrt(-__log);
  for (int __step = 0; __step != 6; ++__step) {
    double __scaled = __erfcx(__x);
    __x += (log(__scaled) - fma(__x, __x, __log)) * __scaled * __root_pi / 2;
  }
  return __x;
}

__device__ inline double __erfinv(double __y) {
  return fabs(__y) <= 0.5 ? __central_erfinv(__y)
                          : copysign(__tail_erfcinv(1 - fabs(__y)), __y);
}
__device__ inline double __erfcinv(double __y) {
  return __y < 0.5 ? __tail_erfcinv(__y) : __erfinv(1 - __y);
}
__device__ inline double __normcdf(double __x) {
  if (__x > -1 || __x < -40)
    return erfc(-__x / __root_two) / 2;
  // The tail would magnify the rounding of erfc's argument.
  double __square = __x * __x;
  return __erfcx(-__x / __root_two) / 2 * (1 - fma(__x, __x, -__square) / 2) *
         exp(-__square / 2);
}
__device__ inline double __normcdfinv(double __p) {
  return 0 - __root_two * __erfcinv(2 * __p);
}

// From here on, Hankel's series reach full precision for the orders 0 and 1.
constexpr double __far = 25;

// The ratio of term k of Hankel's series to the one before.
__SPIRV_DEVICE double __hankel_ratio(int __n, int __k, double __x) {
  return (4 * __n * __n - (2 * __k - 1) * (2 * __k - 1)) / (8 * __k * __x);
}

// J, or else Y, of order 0 or 1, far from the origin.
__device__ inline double __far_bessel(bool __is_j, int __n, double __x) {
  if (__builtin_isinf(__x))
    return 0;
  double __p = 1, __q = 0, __term = 1;
  for (int __k = 1; __k < 24; __k += 2) {
    __q += __term *= __hankel_ratio(__n, __k, __x);
    __p += __term *= -__hankel_ratio(__n, __k + 1, __x);
  }
  // The cosine and sine of x - (2n + 1)pi/4, times the root of 2.
  double __plus = sin(__x) + cos(__x), __minus = sin(__x) - cos(__x);
  double __cos = __n ? __minus : __plus, __sin = __n ? -__plus : __minus;
  return (__is_j ? __p * __cos - __q * __sin : __p * __sin + __q * __cos) /
         (__root_pi * sqrt(__x));
}

// J of order n, and the sums in Neumann's expansions of Y.
struct __bessel_sums {
  double __j, __even, __odd;
};

// Miller's method: recur downwards from far above, then normalise.
__device__ inline __bessel_sums __recur_down(int __n, double __x) {
  __bessel_sums __sums = {0, 0, 0};
  double __above = 0, __here = 1, __norm = 0, __top = fmax(__n, __x);
  for (int __k = int(__top + 10 * sqrt(__top)) + 20; __k >= 0; --__k) {
    if (__k == __n)
      __sums.__j = __here;
    double __alternating = __k & 2 ? -__here : __here;
    if (__k % 2 == 0)
      __norm += __k ? 2 * __here : __here;
    if (__k > 1 && __k % 2 == 0)
      __sums.__even += __alternating / __k;
    else if (__k > 1)
      __sums.__odd += __alternating * __k / (double(__k) * __k - 1);
    // Scaling all else by x, in place of dividing by it, cannot overflow.
    double __scale = ldexp(fmin(__x, 1), fabs(__here) > 1 ? -ilogb(__here) : 0);
    double __below = (2 * __k * __here - __x * __above) * (__scale / __x);
    if (__k == 0)
      break;
    __above = __here * __scale, __here = __below, __norm *= __scale;
    __sums = {__sums.__j * __scale, __sums.__even * __scale,
              __sums.__odd * __scale};
  }
  return {__sums.__j / __norm, __sums.__even / __norm, __sums.__odd / __norm};
}

__device__ inline double __recur_up(int __n, double __x, double __zeroth,
                                    double __first) {
  for (int __k = 1; __k <= __n && __builtin_isfinite(__first); ++__k) {
    double __next = 2 * __k / __x * __first - __zeroth;
    __zeroth = __first, __first = __next;
    if (__k == __n)
      return __zeroth;
  }
  return __n ? __first : __zeroth;
}

__device__ inline double __bessel_j(int __n, double __x) {
  if (__n < 0 || __x != __x)
    return __builtin_nan("");
  double __size = fabs(__x), __j = __n == 0;
  if (__size >= __far && __size > __n)
    __j = __recur_up(__n, __size, __far_bessel(true, 0, __size),
                     __far_bessel(true, 1, __size));
  else if (__size != 0)
    __j = __recur_down(__n, __size).__j;
  return __n % 2 && __builtin_signbit(__x) ? -__j : __j;
}

__device__ inline double __bessel_y(int __n, double __x) {
  if (__n < 0 || !(__x > 0))
    return __n >= 0 && __x == 0 ? -__builtin_inf() : __builtin_nan("");
  if (__x >= __far)
    return __recur_up(__n, __x, __far_bessel(false, 0, __x),
                      __far_bessel(false, 1, __x));
  __bessel_sums __zeroth = __recur_down(0, __x);
  double __j1 = __recur_down(1, __x).__j, __log = log(__x / 2) + __euler;
  return __recur_up(
      __n, __x, 2 / __pi * (__log * __zeroth.__j - 4 * __zeroth.__even),
      2 / __pi *
          ((__log - 1) * __j1 - __zeroth.__j / __x - 4 * __zeroth.__odd));
}

// I of order 0 or 1.
__device__ inline double __bessel_i(int __n, double __x) {
  double __size = fabs(__x), __term = 1, __sum = 1;
  if (__size < __far) {
    for (int __k = 1; __k != 50; ++__k)
      __sum += __term *= __x * __x / (4 * __k * (__k + __n));
    return __n ? __sum * __x / 2 : __sum;
  }
  for (int __k = 1; __k != 24; ++__k)
    __sum += __term *= -__hankel_ratio(__n, __k, __size);
  double __half = exp(__size / 2);
  __sum *= __half / sqrt(2 * __pi * fmin(__size, 1e4)) * __half;
  return __n ? copysign(__sum, __x) : __sum;
}

} // namespace __spirv_cuda

#define __SPIRV_SPECIAL(__name, __value)                                       \
  extern "C" __SPIRV_DEVICE double __name(double __x) {                        \
    return __spirv_cuda::__value;                                              \
  }                                                                            \
  extern "C" __SPIRV_DEVICE float __name##f(float __x) { return __name(__x); } \
  __SPIRV_BEYOND_C(__name)
__SPIRV_SPECIAL(erfcx, __erfcx(__x))
__SPIRV_SPECIAL(erfinv, __erfinv(__x))
__SPIRV_SPECIAL(erfcinv, __erfcinv(__x))
__SPIRV_SPECIAL(normcdf, __normcdf(__x))
__SPIRV_SPECIAL(normcdfinv, __normcdfinv(__x))
__SPIRV_SPECIAL(j0, __bessel_j(0, __x))
__SPIRV_SPECIAL(j1, __bessel_j(1, __x))
__SPIRV_SPECIAL(y0, __bessel_y(0, __x))
__SPIRV_SPECIAL(y1, __bessel_y(1, __x))
__SPIRV_SPECIAL(cyl_bessel_i0, __bessel_i(0, __x))
__SPIRV_SPECIAL(cyl_bessel_i1, __bessel_i(1, __x))

#define __SPIRV_OF_ANY_ORDER(__T, __f, __kind)                                 \
  extern "C" __SPIRV_DEVICE __T __kind##n##__f(int __n, __T __x) {             \
    return __spirv_cuda::__bessel_##__kind(__n, __x);                          \
  }
__SPIRV_BOTH_PRECISIONS(__SPIRV_OF_ANY_ORDER, j)
__SPIRV_BOTH_PRECISIONS(__SPIRV_OF_ANY_ORDER, y)

#endif // __SPIRV_CUDA_DETAIL_SPECIAL_FUNCTIONS_H
