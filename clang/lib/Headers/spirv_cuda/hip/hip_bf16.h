//===- hip_bf16.h - bfloat16 and its pair -----------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef __SPIRV_CUDA_HIP_HIP_BF16_H
#define __SPIRV_CUDA_HIP_HIP_BF16_H

#include "../cuda_bf16.h"

typedef __nv_bfloat16 __hip_bfloat16;
typedef __nv_bfloat162 __hip_bfloat162;

#endif // __SPIRV_CUDA_HIP_HIP_BF16_H
