//===- math_library.h - The math library ------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The overloads of <cmath> are constexpr, and so device functions already. They
// call an LLVM intrinsic or the C function, which is why those have C linkage.
//
//===----------------------------------------------------------------------===//

#ifndef __SPIRV_CUDA_DETAIL_MATH_LIBRARY_H
#define __SPIRV_CUDA_DETAIL_MATH_LIBRARY_H

#include "vectors.h"

// Calls __macro(type, the suffix of a C function for it, ...).
#define __SPIRV_BOTH_PRECISIONS(__macro, ...)                                  \
  __macro(float, f, __VA_ARGS__) __macro(double, , __VA_ARGS__)

#define __SPIRV_ARGUMENTS_1 __x
#define __SPIRV_ARGUMENTS_2 __x, __y
#define __SPIRV_ARGUMENTS_3 __x, __y, __z

// A function that the optimiser knows.
#define __SPIRV_INTRINSIC_FOR(__T, __f, __name, __n)                           \
  extern "C" __SPIRV_DEVICE __T __name##__f(__SPIRV_PARAMETERS_##__n(__T)) {   \
    return __builtin_##__name##__f(__SPIRV_ARGUMENTS_##__n);                   \
  }
#define __SPIRV_INTRINSIC(...)                                                 \
  __SPIRV_BOTH_PRECISIONS(__SPIRV_INTRINSIC_FOR, __VA_ARGS__)

// A function of OpenCL.std.
#define __SPIRV_OPENCL_FOR(__T, __f, __name, __n)                              \
  __device__                                                                   \
      __attribute__((const)) __T __ocl_##__name(__SPIRV_PARAMETERS_##__n(__T)) \
          __SPIRV_IS(__spirv_ocl_##__name, __T);                               \
  extern "C" __SPIRV_DEVICE __T __name##__f(__SPIRV_PARAMETERS_##__n(__T)) {   \
    return __ocl_##__name(__SPIRV_ARGUMENTS_##__n);                            \
  }
#define __SPIRV_OPENCL(...)                                                    \
  __SPIRV_BOTH_PRECISIONS(__SPIRV_OPENCL_FOR, __VA_ARGS__)

__SPIRV_INTRINSIC(ceil, 1)
__SPIRV_INTRINSIC(copysign, 2)
__SPIRV_INTRINSIC(cos, 1)
__SPIRV_INTRINSIC(exp, 1)
__SPIRV_INTRINSIC(exp2, 1)
__SPIRV_INTRINSIC(fabs, 1)
__SPIRV_INTRINSIC(floor, 1)
__SPIRV_INTRINSIC(fma, 3)
__SPIRV_INTRINSIC(fmax, 2)
__SPIRV_INTRINSIC(fmin, 2)
__SPIRV_INTRINSIC(log, 1)
__SPIRV_INTRINSIC(log10, 1)
__SPIRV_INTRINSIC(log2, 1)
__SPIRV_INTRINSIC(nearbyint, 1)
__SPIRV_INTRINSIC(pow, 2)
__SPIRV_INTRINSIC(rint, 1)
__SPIRV_INTRINSIC(round, 1)
__SPIRV_INTRINSIC(sin, 1)
__SPIRV_INTRINSIC(sqrt, 1)
__SPIRV_INTRINSIC(trunc, 1)

__SPIRV_OPENCL(acos, 1)
__SPIRV_OPENCL(acosh, 1)
__SPIRV_OPENCL(asin, 1)
__SPIRV_OPENCL(asinh, 1)
__SPIRV_OPENCL(atan, 1)
__SPIRV_OPENCL(atan2, 2)
__SPIRV_OPENCL(atanh, 1)
__SPIRV_OPENCL(cbrt, 1)
__SPIRV_OPENCL(cosh, 1)
__SPIRV_OPENCL(cospi, 1)
__SPIRV_OPENCL(erf, 1)
__SPIRV_OPENCL(erfc, 1)
__SPIRV_OPENCL(exp10, 1)
__SPIRV_OPENCL(expm1, 1)
__SPIRV_OPENCL(fdim, 2)
__SPIRV_OPENCL(fmod, 2)
__SPIRV_OPENCL(hypot, 2)
__SPIRV_OPENCL(lgamma, 1)
__SPIRV_OPENCL(log1p, 1)
__SPIRV_OPENCL(logb, 1)
__SPIRV_OPENCL(nextafter, 2)
__SPIRV_OPENCL(remainder, 2)
__SPIRV_OPENCL(rsqrt, 1)
__SPIRV_OPENCL(sinh, 1)
__SPIRV_OPENCL(sinpi, 1)
__SPIRV_OPENCL(tan, 1)
__SPIRV_OPENCL(tanh, 1)
__SPIRV_OPENCL(tgamma, 1)

// The functions with integers or pointers, and those made of others.
#define __SPIRV_DERIVED_FOR(__T, __f, __remquo)                                \
  __device__ __T __ocl_remquo(                                                 \
      __T, __T, int __attribute__((opencl_private)) *) __asm__(#__remquo);     \
  __device__ __attribute__((const)) int __ocl_ilogb(__T)                       \
      __SPIRV_IS(__spirv_ocl_ilogb, __T);                                      \
  extern "C" {                                                                 \
  __SPIRV_DEVICE __T remquo##__f(__T __x, __T __y, int *__quotient) {          \
    int __own;                                                                 \
    __T __rest =                                                               \
        __ocl_remquo(__x, __y, (int __attribute__((opencl_private)) *)&__own); \
    *__quotient = __own;                                                       \
    return __rest;                                                             \
  }                                                                            \
  __SPIRV_DEVICE int ilogb##__f(__T __x) {                                     \
    return __x == 0 || __x != __x ? -__INT_MAX__ - 1 : __ocl_ilogb(__x);       \
  }                                                                            \
  __SPIRV_DEVICE __T frexp##__f(__T __x, int *__exponent) {                    \
    return __builtin_frexp##__f(__x, __exponent);                              \
  }                                                                            \
  __SPIRV_DEVICE __T modf##__f(__T __x, __T *__whole) {                        \
    return __builtin_modf##__f(__x, __whole);                                  \
  }                                                                            \
  __SPIRV_DEVICE __T ldexp##__f(__T __x, int __n) {                            \
    return __builtin_ldexp##__f(__x, __n);                                     \
  }                                                                            \
  __SPIRV_DEVICE __T scalbn##__f(__T __x, int __n) {                           \
    return ldexp##__f(__x, __n);                                               \
  }                                                                            \
  __SPIRV_DEVICE __T scalbln##__f(__T __x, long __n) {                         \
    return ldexp##__f(__x, __n < -9999 ? -9999 : __n > 9999 ? 9999 : __n);     \
  }                                                                            \
  __SPIRV_DEVICE long lrint##__f(__T __x) { return rint##__f(__x); }           \
  __SPIRV_DEVICE long long llrint##__f(__T __x) { return rint##__f(__x); }     \
  __SPIRV_DEVICE long lround##__f(__T __x) { return round##__f(__x); }         \
  __SPIRV_DEVICE long long llround##__f(__T __x) { return round##__f(__x); }   \
  __SPIRV_DEVICE __T nan##__f(const char *) { return __builtin_nan##__f(""); } \
  __SPIRV_DEVICE void sincos##__f(__T __x, __T *__sin, __T *__cos) {           \
    *__sin = sin##__f(__x);                                                    \
    *__cos = cos##__f(__x);                                                    \
  }                                                                            \
  __SPIRV_DEVICE void sincospi##__f(__T __x, __T *__sin, __T *__cos) {         \
    *__sin = sinpi##__f(__x);                                                  \
    *__cos = cospi##__f(__x);                                                  \
  }                                                                            \
  __SPIRV_DEVICE __T fdivide##__f(__T __x, __T __y) { return __x / __y; }      \
  __SPIRV_DEVICE __T rcbrt##__f(__T __x) { return 1 / cbrt##__f(__x); }        \
  __SPIRV_DEVICE __T rhypot##__f(__T __x, __T __y) {                           \
    return 1 / hypot##__f(__x, __y);                                           \
  }                                                                            \
  __SPIRV_DEVICE __T norm3d##__f(__T __x, __T __y, __T __z) {                  \
    return hypot##__f(hypot##__f(__x, __y), __z);                              \
  }                                                                            \
  __SPIRV_DEVICE __T norm4d##__f(__T __x, __T __y, __T __z, __T __w) {         \
    return hypot##__f(hypot##__f(__x, __y), hypot##__f(__z, __w));             \
  }                                                                            \
  __SPIRV_DEVICE __T rnorm3d##__f(__T __x, __T __y, __T __z) {                 \
    return 1 / norm3d##__f(__x, __y, __z);                                     \
  }                                                                            \
  __SPIRV_DEVICE __T rnorm4d##__f(__T __x, __T __y, __T __z, __T __w) {        \
    return 1 / norm4d##__f(__x, __y, __z, __w);                                \
  }                                                                            \
  __SPIRV_DEVICE int __isnan##__f(__T __x) { return __builtin_isnan(__x); }    \
  __SPIRV_DEVICE int __isinf##__f(__T __x) { return __builtin_isinf(__x); }    \
  __SPIRV_DEVICE int __finite##__f(__T __x) {                                  \
    return __builtin_isfinite(__x);                                            \
  }                                                                            \
  __SPIRV_DEVICE int __signbit##__f(__T __x) {                                 \
    return __builtin_signbit(__x);                                             \
  }                                                                            \
  }                                                                            \
  __SPIRV_REPLACEABLE __SPIRV_DEVICE __T norm##__f(int __n, const __T *__v) {  \
    __T __length = 0;                                                          \
    for (int __i = 0; __i < __n; ++__i)                                        \
      __length = hypot##__f(__length, __v[__i]);                               \
    return __length;                                                           \
  }                                                                            \
  __SPIRV_REPLACEABLE __SPIRV_DEVICE __T rnorm##__f(int __n, const __T *__v) { \
    return 1 / norm##__f<>(__n, __v);                                          \
  }
__SPIRV_DERIVED_FOR(float, f, _Z6remquoffPU3AS0i)
__SPIRV_DERIVED_FOR(double, , _Z6remquoddPU3AS0i)

// The overloads of <cmath> that are not constexpr.
#ifndef __SPIRV_NO_HOST
namespace std {
__SPIRV_DEVICE float frexp(float __x, int *__exponent) {
  return frexpf(__x, __exponent);
}
__SPIRV_DEVICE float modf(float __x, float *__whole) {
  return modff(__x, __whole);
}
__SPIRV_DEVICE float remquo(float __x, float __y, int *__quotient) {
  return remquof(__x, __y, __quotient);
}
__SPIRV_DEVICE float hypot(float __x, float __y, float __z) {
  return norm3df(__x, __y, __z);
}
__SPIRV_DEVICE double hypot(double __x, double __y, double __z) {
  return norm3d(__x, __y, __z);
}
} // namespace std
#endif

// A function that C lacks has an overload for float, and the host has it too.
#define __SPIRV_BEYOND_C(__name)                                               \
  extern "C" float __name##f(float) noexcept;                                  \
  extern "C" double __name(double) noexcept;                                   \
  __SPIRV_FLOAT_OVERLOAD(__name)
#define __SPIRV_FLOAT_OVERLOAD(__name)                                         \
  template <class __T,                                                         \
            class =                                                            \
                typename __spirv_cuda::__if<__is_same(__T, float)>::__type>    \
  __SPIRV_ANYWHERE float __name(__T __x) {                                     \
    return __name##f(__T(__x));                                                \
  }
__SPIRV_BEYOND_C(cospi)
__SPIRV_BEYOND_C(exp10)
__SPIRV_BEYOND_C(rcbrt)
__SPIRV_BEYOND_C(rsqrt)
__SPIRV_BEYOND_C(sinpi)

extern "C" void sincospif(float, float *, float *) noexcept;
extern "C" void sincospi(double, double *, double *) noexcept;
extern "C" void sincosf(float, float *, float *) noexcept;
__SPIRV_REPLACEABLE __SPIRV_ANYWHERE void sincos(float __x, float *__sin,
                                                 float *__cos) {
  sincosf(__x, __sin, __cos);
}
__SPIRV_REPLACEABLE __SPIRV_ANYWHERE void sincospi(float __x, float *__sin,
                                                   float *__cos) {
  sincospif(__x, __sin, __cos);
}

// OpenCL's native functions promise no accuracy at all, and the fast forms do.
// So they are the ordinary functions, which a driver's own options speed up.
__SPIRV_DEVICE float __cosf(float __x) { return cosf(__x); }
__SPIRV_DEVICE float __exp10f(float __x) { return exp10f(__x); }
__SPIRV_DEVICE float __exp2f(float __x) { return exp2f(__x); }
__SPIRV_DEVICE float __expf(float __x) { return expf(__x); }
__SPIRV_DEVICE float __fdividef(float __x, float __y) { return __x / __y; }
__SPIRV_DEVICE float __log10f(float __x) { return log10f(__x); }
__SPIRV_DEVICE float __log2f(float __x) { return log2f(__x); }
__SPIRV_DEVICE float __logf(float __x) { return logf(__x); }
__SPIRV_DEVICE float __powf(float __x, float __y) { return powf(__x, __y); }
__SPIRV_DEVICE float __sinf(float __x) { return sinf(__x); }
__SPIRV_DEVICE float __tanf(float __x) { return tanf(__x); }
__SPIRV_DEVICE float __tanhf(float __x) { return tanhf(__x); }
__SPIRV_DEVICE void __sincosf(float __x, float *__sin, float *__cos) {
  sincosf(__x, __sin, __cos);
}
__SPIRV_DEVICE float __saturatef(float __x) {
  return __x >= 1 ? 1 : __x > 0 ? __x : 0;
}

#define __SPIRV_MIN_MAX(__R, __A, __B)                                         \
  __SPIRV_REPLACEABLE __SPIRV_ANYWHERE __R min(__A __a, __B __b) {             \
    return __builtin_elementwise_min((__R)__a, (__R)__b);                      \
  }                                                                            \
  __SPIRV_REPLACEABLE __SPIRV_ANYWHERE __R max(__A __a, __B __b) {             \
    return __builtin_elementwise_max((__R)__a, (__R)__b);                      \
  }
#define __SPIRV_MIN_MAX_MIXED(__Lesser, __Greater)                             \
  __SPIRV_MIN_MAX(__Lesser, __Lesser, __Lesser)                                \
  __SPIRV_MIN_MAX(__Greater, __Lesser, __Greater)                              \
  __SPIRV_MIN_MAX(__Greater, __Greater, __Lesser)                              \
  __SPIRV_MIN_MAX(__Greater, __Greater, __Greater)
__SPIRV_MIN_MAX_MIXED(int, unsigned)
__SPIRV_MIN_MAX_MIXED(long, unsigned long)
__SPIRV_MIN_MAX_MIXED(long long, unsigned long long)
__SPIRV_MIN_MAX_MIXED(float, double)

#define __SPIRV_NAMED_MIN_MAX(__prefix, __T)                                   \
  __SPIRV_REPLACEABLE __SPIRV_ANYWHERE __T __prefix##min(__T __a, __T __b) {   \
    return min(__a, __b);                                                      \
  }                                                                            \
  __SPIRV_REPLACEABLE __SPIRV_ANYWHERE __T __prefix##max(__T __a, __T __b) {   \
    return max(__a, __b);                                                      \
  }
__SPIRV_NAMED_MIN_MAX(u, unsigned)
__SPIRV_NAMED_MIN_MAX(ll, long long)
__SPIRV_NAMED_MIN_MAX(ull, unsigned long long)

#endif // __SPIRV_CUDA_DETAIL_MATH_LIBRARY_H
