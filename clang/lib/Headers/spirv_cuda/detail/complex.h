//===- complex.h - Complex numbers as pairs ---------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef __SPIRV_CUDA_DETAIL_COMPLEX_H
#define __SPIRV_CUDA_DETAIL_COMPLEX_H

#include "device.h"
#ifndef __SPIRV_NO_HOST
#include <math.h>
#endif

// __api is cu or hip, and __f ends the names of the functions on float.
#define __SPIRV_COMPLEX(__api, __Z, __T, __f)                                  \
  typedef __T##2 __Z;                                                          \
  __SPIRV_ANYWHERE __Z make_##__Z(__T __re, __T __im) { return {__re, __im}; } \
  __SPIRV_ANYWHERE __T __api##Creal##__f(__Z __z) { return __z.x; }            \
  __SPIRV_ANYWHERE __T __api##Cimag##__f(__Z __z) { return __z.y; }            \
  __SPIRV_ANYWHERE __T __api##Cabs##__f(__Z __z) {                             \
    return hypot##__f(__z.x, __z.y);                                           \
  }                                                                            \
  __SPIRV_ANYWHERE __Z __api##Conj##__f(__Z __z) { return {__z.x, -__z.y}; }   \
  __SPIRV_ANYWHERE __Z __api##Cadd##__f(__Z __a, __Z __b) {                    \
    return {__a.x + __b.x, __a.y + __b.y};                                     \
  }                                                                            \
  __SPIRV_ANYWHERE __Z __api##Csub##__f(__Z __a, __Z __b) {                    \
    return {__a.x - __b.x, __a.y - __b.y};                                     \
  }                                                                            \
  __SPIRV_ANYWHERE __Z __api##Cmul##__f(__Z __a, __Z __b) {                    \
    return {__a.x * __b.x - __a.y * __b.y, __a.x * __b.y + __a.y * __b.x};     \
  }                                                                            \
  __SPIRV_ANYWHERE __Z __api##Cfma##__f(__Z __a, __Z __b, __Z __c) {           \
    return __api##Cadd##__f(__api##Cmul##__f(__a, __b), __c);                  \
  }                                                                            \
  __SPIRV_ANYWHERE __Z __api##Cdiv##__f(__Z __a, __Z __b) {                    \
    _Complex __T __x = {__a.x, __a.y}, __y = {__b.x, __b.y};                   \
    __x /= __y;                                                                \
    return {__real__ __x, __imag__ __x};                                       \
  }

#define __SPIRV_COMPLEX_API(__api)                                             \
  __SPIRV_COMPLEX(__api, __api##FloatComplex, float, f)                        \
  __SPIRV_COMPLEX(__api, __api##DoubleComplex, double, )                       \
  typedef float2 __api##Complex;                                               \
  __SPIRV_ANYWHERE float2 make_##__api##Complex(float __re, float __im) {      \
    return {__re, __im};                                                       \
  }                                                                            \
  __SPIRV_ANYWHERE double2 __api##ComplexFloatToDouble(float2 __z) {           \
    return {__z.x, __z.y};                                                     \
  }                                                                            \
  __SPIRV_ANYWHERE float2 __api##ComplexDoubleToFloat(double2 __z) {           \
    return {float(__z.x), float(__z.y)};                                       \
  }

#endif // __SPIRV_CUDA_DETAIL_COMPLEX_H
