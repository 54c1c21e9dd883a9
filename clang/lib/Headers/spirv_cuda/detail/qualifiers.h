//===- qualifiers.h - Where code and data live ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef __SPIRV_CUDA_DETAIL_QUALIFIERS_H
#define __SPIRV_CUDA_DETAIL_QUALIFIERS_H

#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global, spirv_plain_type))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ __attribute__((device))
#define __forceinline__ __inline__ __attribute__((always_inline))
#define __align__(__n) __attribute__((aligned(__n)))
#define __builtin_align__(__n) __align__(__n)

// Hints to a register allocator, which is the driver's.
#define __launch_bounds__(...)
#define __maxnreg__(__n)
#define __grid_constant__

// The rest is for these headers. Without debug information of its own, an
// inlined function has the line of its call.
#define __SPIRV_INLINE inline __attribute__((always_inline, nodebug))
#define __SPIRV_DEVICE __device__ __SPIRV_INLINE
#define __SPIRV_ANYWHERE __host__ __device__ __SPIRV_INLINE

// Programs often bring the overloads that some GPUs lack. A template gives way
// to them, where a function would be defined twice.
#define __SPIRV_REPLACEABLE template <int = 0>

// Names a SPIR-V instruction or an OpenCL builtin. The suffix tells overloads
// apart, and keeps clear of a program's own function of that name.
#define __SPIRV_IS(__name, __suffix) __asm__(#__name "." #__suffix)

// An error only where the call is compiled: libraries are full of unused ones.
#define __SPIRV_REFUSED(__why) __device__ __attribute__((error(__why)))

#endif // __SPIRV_CUDA_DETAIL_QUALIFIERS_H
