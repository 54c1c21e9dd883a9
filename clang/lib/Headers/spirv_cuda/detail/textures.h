//===- textures.h - Textures parse, and are refused -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef __SPIRV_CUDA_DETAIL_TEXTURES_H
#define __SPIRV_CUDA_DETAIL_TEXTURES_H

#include "vectors.h"

// The attribute lets device code name a variable of the type.
template <class __T, int __Kind = 1, int __IsNormalized = 0>
struct __attribute__((device_builtin_texture_type)) texture {
  int normalized, filterMode, addressMode[3];
};
template <class __T, int __Kind = 1>
struct __attribute__((device_builtin_surface_type)) surface {};

namespace __spirv_cuda {
template <class __T, int __IsNormalized, bool = __is_class(__T)>
struct __texel {
  typedef __T __type;
};
template <class __T> struct __texel<__T, 1, false> {
  typedef float __type;
};
template <class __T> struct __texel<__T, 1, true> {
  typedef float4 __type;
};
} // namespace __spirv_cuda

#define __SPIRV_NO_TEXTURES                                                    \
  __SPIRV_REFUSED("textures and surfaces are not supported on SPIR-V")

#define __SPIRV_TEXTURE_FUNCTION(__name)                                       \
  template <class __T, class... __Rest>                                        \
  __SPIRV_NO_TEXTURES __T __name(unsigned long long, __Rest...);               \
  template <class __T, class... __Rest>                                        \
  __SPIRV_NO_TEXTURES void __name(__T *, unsigned long long, __Rest...);       \
  template <class __T, int __Kind, int __IsNormalized, class... __Rest>        \
  __SPIRV_NO_TEXTURES                                                          \
      typename __spirv_cuda::__texel<__T, __IsNormalized>::__type              \
      __name(const texture<__T, __Kind, __IsNormalized> &, __Rest...);
#define __SPIRV_SURFACE_FUNCTIONS(__shape)                                     \
  template <class __T = void, class... __All>                                  \
  __SPIRV_NO_TEXTURES __T surf##__shape##read(const __All &...);               \
  template <class __T, class... __Rest>                                        \
  __SPIRV_NO_TEXTURES void surf##__shape##write(__T, const __Rest &...);
#define __SPIRV_TEXTURE_SHAPE(__shape)                                         \
  __SPIRV_TEXTURE_FUNCTION(tex##__shape)                                       \
  __SPIRV_TEXTURE_FUNCTION(tex##__shape##Lod)                                  \
  __SPIRV_TEXTURE_FUNCTION(tex##__shape##Grad)                                 \
  __SPIRV_SURFACE_FUNCTIONS(__shape)

__SPIRV_TEXTURE_FUNCTION(tex1Dfetch)
__SPIRV_TEXTURE_FUNCTION(tex2Dgather)
__SPIRV_TEXTURE_SHAPE(1D)
__SPIRV_TEXTURE_SHAPE(2D)
__SPIRV_TEXTURE_SHAPE(3D)
__SPIRV_TEXTURE_SHAPE(1DLayered)
__SPIRV_TEXTURE_SHAPE(2DLayered)
__SPIRV_TEXTURE_SHAPE(Cubemap)
__SPIRV_TEXTURE_SHAPE(CubemapLayered)

#endif // __SPIRV_CUDA_DETAIL_TEXTURES_H
