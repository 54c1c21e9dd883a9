//===- cuda_bf16.h - bfloat16 and its pair ----------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef __SPIRV_CUDA_CUDA_BF16_H
#define __SPIRV_CUDA_CUDA_BF16_H

#include "detail/float16_support.h"

#define __H __nv_bfloat16
#define __H2 __nv_bfloat162
#define __RAW __nv_bfloat16_raw
#define __RAW2 __nv_bfloat162_raw
#define __FORMAT __spirv_cuda::__brain16
#define __NAME(__before, __after) __before##bfloat16##__after
#define __DUPLICATE __bfloat162bfloat162
#include "detail/float16.inc"

typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;

#endif // __SPIRV_CUDA_CUDA_BF16_H
