//===- rounding.h - Operations that name their rounding ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef __SPIRV_CUDA_DETAIL_ROUNDING_H
#define __SPIRV_CUDA_DETAIL_ROUNDING_H

#include "math_library.h"
#include "soft_float.h"

namespace __spirv_cuda {

template <class __T> struct __format_of : __binary32 {};
template <> struct __format_of<double> : __binary64 {};

template <class __T> __SPIRV_DEVICE __T __to(__number __x, __rounding __mode) {
  return __builtin_bit_cast(__T, __round<__format_of<__T>>(__x, __mode));
}
template <class __T>
__SPIRV_DEVICE __T __fma_in(__rounding __mode, __T __x, __T __y, __T __z) {
  return __to<__T>(__fused<typename __format_of<__T>::__wide>(
                       __exact(__x), __exact(__y), __exact(__z), __mode),
                   __mode);
}
template <class __T>
__SPIRV_DEVICE __T __divide_in(__rounding __mode, __T __x, __T __y) {
  return __to<__T>(
      __quotient<typename __format_of<__T>::__wide>(__exact(__x), __exact(__y)),
      __mode);
}
template <class __T> __SPIRV_DEVICE __T __sqrt_in(__rounding __mode, __T __x) {
  return __to<__T>(__root<typename __format_of<__T>::__wide>(__exact(__x)),
                   __mode);
}

} // namespace __spirv_cuda

// __p is the first letter of the type. The templates cost nothing unless used.
#define __SPIRV_DIRECTED(__mode, __whole, __T, __p, __fma)                     \
  __SPIRV_REPLACEABLE __SPIRV_DEVICE __T __fma##_##__mode(__T __x, __T __y,    \
                                                          __T __z) {           \
    return __spirv_cuda::__fma_in(__spirv_cuda::__##__mode, __x, __y, __z);    \
  }                                                                            \
  __SPIRV_REPLACEABLE __SPIRV_DEVICE __T __##__p##add_##__mode(__T __x,        \
                                                               __T __y) {      \
    return __fma##_##__mode(__x, 1, __y);                                      \
  }                                                                            \
  __SPIRV_REPLACEABLE __SPIRV_DEVICE __T __##__p##sub_##__mode(__T __x,        \
                                                               __T __y) {      \
    return __fma##_##__mode(__x, 1, -__y);                                     \
  }                                                                            \
  __SPIRV_REPLACEABLE __SPIRV_DEVICE __T __##__p##mul_##__mode(__T __x,        \
                                                               __T __y) {      \
    /* This zero leaves the sign of any other as it is. */                     \
    __T __zero = __spirv_cuda::__##__mode == __spirv_cuda::__rd ? 0.0 : -0.0;  \
    return __fma##_##__mode(__x, __y, __zero);                                 \
  }
__SPIRV_DIRECTED_MODES(__SPIRV_DIRECTED, float, f, __fmaf)
__SPIRV_DIRECTED_MODES(__SPIRV_DIRECTED, double, d, __fma)

// Programs use these to keep a product and a sum from being fused.
#define __SPIRV_NEAREST(__T, __name, __op)                                     \
  __SPIRV_DEVICE __T __name##_rn(__T __x, __T __y) {                           \
    _Pragma("clang fp contract(off)") return __x __op __y;                     \
  }
__SPIRV_NEAREST(float, __fadd, +)
__SPIRV_NEAREST(float, __fsub, -)
__SPIRV_NEAREST(float, __fmul, *)
__SPIRV_NEAREST(double, __dadd, +)
__SPIRV_NEAREST(double, __dsub, -)
__SPIRV_NEAREST(double, __dmul, *)
__SPIRV_DEVICE float __fmaf_rn(float __x, float __y, float __z) {
  return fmaf(__x, __y, __z);
}
__SPIRV_DEVICE double __fma_rn(double __x, double __y, double __z) {
  return fma(__x, __y, __z);
}

#define __SPIRV_DIVISION(__mode, __whole, __T, __p)                            \
  __SPIRV_REPLACEABLE __SPIRV_DEVICE __T __##__p##div_##__mode(__T __x,        \
                                                               __T __y) {      \
    return __spirv_cuda::__divide_in(__spirv_cuda::__##__mode, __x, __y);      \
  }                                                                            \
  __SPIRV_REPLACEABLE __SPIRV_DEVICE __T __##__p##rcp_##__mode(__T __x) {      \
    return __##__p##div_##__mode(1, __x);                                      \
  }                                                                            \
  __SPIRV_REPLACEABLE __SPIRV_DEVICE __T __##__p##sqrt_##__mode(__T __x) {     \
    return __spirv_cuda::__sqrt_in(__spirv_cuda::__##__mode, __x);             \
  }
__SPIRV_ALL_MODES(__SPIRV_DIVISION, float, f)
__SPIRV_DIRECTED_MODES(__SPIRV_DIVISION, double, d)

// In double, OpenCL does round these correctly.
__SPIRV_DEVICE double __ddiv_rn(double __x, double __y) { return __x / __y; }
__SPIRV_DEVICE double __drcp_rn(double __x) { return 1 / __x; }
__SPIRV_DEVICE double __dsqrt_rn(double __x) { return sqrt(__x); }
__SPIRV_DEVICE float __frsqrt_rn(float __x) { return 1 / sqrt(double(__x)); }

#define __SPIRV_TO_FLOAT(__mode, __whole, __name, __To, __From)                \
  __SPIRV_REPLACEABLE __SPIRV_DEVICE __To __name##_##__mode(__From __x) {      \
    using namespace __spirv_cuda;                                              \
    if constexpr (__##__mode == __rn)                                          \
      return __x;                                                              \
    else                                                                       \
      return __to<__To>(__exact(__x), __##__mode);                             \
  }
#define __SPIRV_TO_INTEGER(__mode, __whole, __name, __To, __From)              \
  __SPIRV_REPLACEABLE __SPIRV_DEVICE __To __name##_##__mode(__From __x) {      \
    return __spirv_cuda::__saturate<__To>(                                     \
        __builtin_elementwise_##__whole(__x));                                 \
  }
#define __SPIRV_CONVERSIONS(__T, __f, __name, __Integer)                       \
  __SPIRV_ALL_MODES(__SPIRV_TO_FLOAT, __##__name##2##__T, __T, __Integer)      \
  __SPIRV_ALL_MODES(__SPIRV_TO_INTEGER, __##__T##2##__name, __Integer, __T)
__SPIRV_BOTH_PRECISIONS(__SPIRV_CONVERSIONS, int, int)
__SPIRV_BOTH_PRECISIONS(__SPIRV_CONVERSIONS, uint, unsigned)
__SPIRV_BOTH_PRECISIONS(__SPIRV_CONVERSIONS, ll, long long)
__SPIRV_BOTH_PRECISIONS(__SPIRV_CONVERSIONS, ull, unsigned long long)
__SPIRV_ALL_MODES(__SPIRV_TO_FLOAT, __double2float, float, double)

#endif // __SPIRV_CUDA_DETAIL_ROUNDING_H
