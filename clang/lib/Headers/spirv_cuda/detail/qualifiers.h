//===- qualifiers.h - Where code and data live ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef __SPIRV_CUDA_DETAIL_QUALIFIERS_H
#define __SPIRV_CUDA_DETAIL_QUALIFIERS_H

#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
#define __SPIRV_DEVICE_PASS 1
#endif

// Libraries test the guard of the vendor's header.
#define __HOST_DEFINES_H__

#if defined(__CUDA__) || defined(__HIP__)
#define __SPIRV_HAS_DEVICE 1
// As with -nostdlibinc. Every C library for Linux has this header.
#if !__has_include(<features.h>)
#define __SPIRV_NO_HOST 1
#endif
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#if __has_attribute(spirv_plain_type) && defined(__SPIRV_DEVICE_PASS)
#define __global__ __attribute__((global, spirv_plain_type))
#else
#define __global__ __attribute__((global))
#endif
// nvcc and hipcc say that the runtime will be there.
#ifdef __SPIRV_CUDA_PROGRAM__
#define __managed__ __attribute__((device, spirv_managed))
#else
#define __managed__ __attribute__((device))
#endif
#define __SPIRV_INLINE inline __attribute__((always_inline, nodebug))
#else
// A plain C or C++ file. Its compiler may have empty ones already.
#ifndef __host__
#define __host__
#endif
#ifndef __device__
#define __device__
#endif
#define __global__
#define __shared__
#define __constant__
#define __managed__
#define __SPIRV_INLINE inline
#endif

#define __forceinline__ __inline__ __attribute__((always_inline))
#define __align__(__n) __attribute__((aligned(__n)))
#define __builtin_align__(__n) __align__(__n)

// Hints to a register allocator, which is the driver's.
#define __launch_bounds__(...)
#define __maxnreg__(__n)
#define __grid_constant__

// The rest is for these headers. Without debug information of its own, an
// inlined function has the line of its call.
#define __SPIRV_DEVICE __device__ __SPIRV_INLINE
#define __SPIRV_ANYWHERE __host__ __device__ __SPIRV_INLINE
#ifdef __cplusplus
#define __SPIRV_C_FUNCTION __SPIRV_ANYWHERE
#define __SPIRV_CONSTEXPR constexpr
#define __SPIRV_FLAGS : unsigned
#else
#define __SPIRV_C_FUNCTION static __inline__
#define __SPIRV_CONSTEXPR
#define __SPIRV_FLAGS
#endif

#define __SPIRV_PARAMETERS_1(__T) __T __x
#define __SPIRV_PARAMETERS_2(__T) __T __x, __T __y
#define __SPIRV_PARAMETERS_3(__T) __T __x, __T __y, __T __z

// Programs often bring the overloads that some GPUs lack. A template gives way
// to them, where a function would be defined twice.
#define __SPIRV_REPLACEABLE template <int = 0>

// Names a SPIR-V instruction or an OpenCL builtin. The suffix tells overloads
// apart, and keeps clear of a program's own function of that name.
#define __SPIRV_IS(__name, __suffix) __asm__(#__name "." #__suffix)

// An error only where the call is compiled: libraries are full of unused ones.
#define __SPIRV_REFUSED(__why) __device__ __attribute__((error(__why)))

#endif // __SPIRV_CUDA_DETAIL_QUALIFIERS_H
