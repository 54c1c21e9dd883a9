//===- hip_complex.h - Complex numbers --------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef __SPIRV_CUDA_HIP_HIP_COMPLEX_H
#define __SPIRV_CUDA_HIP_HIP_COMPLEX_H

#include "../detail/complex.h"

__SPIRV_COMPLEX_API(hip)

#endif // __SPIRV_CUDA_HIP_HIP_COMPLEX_H
