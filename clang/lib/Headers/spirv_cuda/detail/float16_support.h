//===- float16_support.h - What both 16-bit floats use ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef __SPIRV_CUDA_DETAIL_FLOAT16_SUPPORT_H
#define __SPIRV_CUDA_DETAIL_FLOAT16_SUPPORT_H

#include "device.h"

namespace __spirv_cuda {

__SPIRV_ANYWHERE float __widen(__brain16, unsigned __bits) {
  return __builtin_bit_cast(float, __bits << 16);
}

__SPIRV_ANYWHERE float __widen(__binary16, unsigned __bits) {
  unsigned __size = __bits & 0x7fff;
  unsigned __rebias = __size >= __binary16::__infinity ? 255 - 31 : 127 - 15;
  float __value =
      __size < 0x400
          ? __size * 0x1p-24f
          : __builtin_bit_cast(float, (__size << 13) + (__rebias << 23));
  return __bits & 0x8000 ? -__value : __value;
}

__SPIRV_ANYWHERE float __unit_interval(float __x) {
  return __x >= 1 ? 1 : __x > 0 ? __x : 0;
}

} // namespace __spirv_cuda

#endif // __SPIRV_CUDA_DETAIL_FLOAT16_SUPPORT_H
