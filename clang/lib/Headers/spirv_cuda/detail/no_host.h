//===- no_host.h - In place of the host's headers ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What NVRTC has built in. Like it, this leaves names such as uint64_t and
// INFINITY to the source.
//
//===----------------------------------------------------------------------===//

#ifndef __SPIRV_CUDA_DETAIL_NO_HOST_H
#define __SPIRV_CUDA_DETAIL_NO_HOST_H

#include "heap.h"
#include "math_library.h"

#ifdef __HIP__
#define __HIPCC_RTC__ 1
#else
#define __CUDACC_RTC__ 1
#endif

#define NULL __null
typedef long clock_t;

#ifdef NDEBUG
#define assert(...) ((void)0)
#else
#define assert(...)                                                            \
  ((__VA_ARGS__)                                                               \
       ? (void)0                                                               \
       : __assert_fail(#__VA_ARGS__, __FILE__, __LINE__, __PRETTY_FUNCTION__))
#endif

// clang-format off
__device__ inline void *operator new(size_t __n) { return malloc(__n); }
__device__ inline void *operator new[](size_t __n) { return malloc(__n); }
__device__ inline void operator delete(void *__p) noexcept { free(__p); }
__device__ inline void operator delete[](void *__p) noexcept { free(__p); }
__device__ inline void operator delete(void *__p, size_t) noexcept { free(__p); }
__device__ inline void operator delete[](void *__p, size_t) noexcept { free(__p); }
__device__ inline void *operator new(size_t, void *__p) noexcept { return __p; }
__device__ inline void *operator new[](size_t, void *__p) noexcept { return __p; }
__device__ inline void operator delete(void *, void *) noexcept {}
__device__ inline void operator delete[](void *, void *) noexcept {}
// clang-format on

namespace std {
template <class __T>
constexpr __remove_reference_t(__T) &&move(__T &&__x) noexcept {
  return static_cast<__remove_reference_t(__T) &&>(__x);
}
template <class __T>
constexpr __T &&forward(__remove_reference_t(__T) &__x) noexcept {
  return static_cast<__T &&>(__x);
}
template <class __T>
constexpr __T &&forward(__remove_reference_t(__T) &&__x) noexcept {
  return static_cast<__T &&>(__x);
}

template <class __T> class initializer_list {
  const __T *__first = nullptr;
  size_t __count = 0;

public:
  constexpr size_t size() const noexcept { return __count; }
  constexpr const __T *begin() const noexcept { return __first; }
  constexpr const __T *end() const noexcept { return __first + __count; }
};
} // namespace std

// The overloads of <cmath>. They take floats alone, so that any other number
// goes to the function for double.
#define __SPIRV_FOR_FLOAT                                                      \
  template <class __T,                                                         \
            class =                                                            \
                typename __spirv_cuda::__if<__is_same(__T, float)>::__type>    \
  __SPIRV_DEVICE auto
#define __SPIRV_OVERLOAD(__name, __n)                                          \
  __SPIRV_FOR_FLOAT __name(__SPIRV_PARAMETERS_##__n(__T))                      \
      -> decltype(__name##f(__SPIRV_ARGUMENTS_##__n)) {                        \
    return __name##f(__SPIRV_ARGUMENTS_##__n);                                 \
  }
#define __SPIRV_OVERLOAD_WITH(__name, __Second)                                \
  __SPIRV_FOR_FLOAT __name(__T __x, __Second __y) -> float {                   \
    return __name##f(__x, __y);                                                \
  }
#define __SPIRV_CLASSIFY(__name)                                               \
  template <class __T> __SPIRV_DEVICE bool __name(__T __x) {                   \
    return __builtin_##__name(__x * 1.f);                                      \
  }

// clang-format off
__SPIRV_OVERLOAD(acos, 1) __SPIRV_OVERLOAD(acosh, 1) __SPIRV_OVERLOAD(asin, 1)
__SPIRV_OVERLOAD(asinh, 1) __SPIRV_OVERLOAD(atan, 1) __SPIRV_OVERLOAD(atan2, 2)
__SPIRV_OVERLOAD(atanh, 1) __SPIRV_OVERLOAD(cbrt, 1) __SPIRV_OVERLOAD(ceil, 1)
__SPIRV_OVERLOAD(copysign, 2) __SPIRV_OVERLOAD(cos, 1) __SPIRV_OVERLOAD(cosh, 1)
__SPIRV_OVERLOAD(erf, 1) __SPIRV_OVERLOAD(erfc, 1) __SPIRV_OVERLOAD(exp, 1)
__SPIRV_OVERLOAD(exp2, 1) __SPIRV_OVERLOAD(expm1, 1) __SPIRV_OVERLOAD(fabs, 1)
__SPIRV_OVERLOAD(fdim, 2) __SPIRV_OVERLOAD(floor, 1) __SPIRV_OVERLOAD(fma, 3)
__SPIRV_OVERLOAD(fmax, 2) __SPIRV_OVERLOAD(fmin, 2) __SPIRV_OVERLOAD(fmod, 2)
__SPIRV_OVERLOAD(hypot, 2) __SPIRV_OVERLOAD(ilogb, 1) __SPIRV_OVERLOAD(lgamma, 1)
__SPIRV_OVERLOAD(llrint, 1) __SPIRV_OVERLOAD(llround, 1) __SPIRV_OVERLOAD(log, 1)
__SPIRV_OVERLOAD(log10, 1) __SPIRV_OVERLOAD(log1p, 1) __SPIRV_OVERLOAD(log2, 1)
__SPIRV_OVERLOAD(logb, 1) __SPIRV_OVERLOAD(lrint, 1) __SPIRV_OVERLOAD(lround, 1)
__SPIRV_OVERLOAD(nearbyint, 1) __SPIRV_OVERLOAD(nextafter, 2) __SPIRV_OVERLOAD(pow, 2)
__SPIRV_OVERLOAD(remainder, 2) __SPIRV_OVERLOAD(rint, 1) __SPIRV_OVERLOAD(round, 1)
__SPIRV_OVERLOAD(sin, 1) __SPIRV_OVERLOAD(sinh, 1) __SPIRV_OVERLOAD(sqrt, 1)
__SPIRV_OVERLOAD(tan, 1) __SPIRV_OVERLOAD(tanh, 1) __SPIRV_OVERLOAD(tgamma, 1)
__SPIRV_OVERLOAD(trunc, 1)
__SPIRV_OVERLOAD_WITH(frexp, int *) __SPIRV_OVERLOAD_WITH(ldexp, int)
__SPIRV_OVERLOAD_WITH(modf, float *) __SPIRV_OVERLOAD_WITH(scalbln, long)
__SPIRV_OVERLOAD_WITH(scalbn, int)
__SPIRV_CLASSIFY(isfinite) __SPIRV_CLASSIFY(isinf) __SPIRV_CLASSIFY(isnan)
__SPIRV_CLASSIFY(signbit)
    // clang-format on

    __SPIRV_FOR_FLOAT remquo(__T __x, __T __y, int *__quotient)
        ->float {
  return remquof(__x, __y, __quotient);
}
__SPIRV_REPLACEABLE __SPIRV_DEVICE long abs(long __x) { return labs(__x); }
__SPIRV_REPLACEABLE __SPIRV_DEVICE long long abs(long long __x) {
  return llabs(__x);
}
__SPIRV_REPLACEABLE __SPIRV_DEVICE float abs(float __x) { return fabsf(__x); }
__SPIRV_REPLACEABLE __SPIRV_DEVICE double abs(double __x) { return fabs(__x); }

#endif // __SPIRV_CUDA_DETAIL_NO_HOST_H
