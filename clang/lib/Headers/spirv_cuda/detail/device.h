//===- device.h - All that needs no #include --------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef __SPIRV_CUDA_DETAIL_DEVICE_H
#define __SPIRV_CUDA_DETAIL_DEVICE_H

#if !defined(__CUDA__) && !defined(__HIP__)
#error "this header is for CUDA and HIP; compile with -x cuda or -x hip"
#endif

#include "c_library.h"
#include "integers.h"
#include "math_library.h"
#include "memory.h"
#include "rounding.h"
#include "special_functions.h"
#include "textures.h"
#include "threads.h"
#include "vectors.h"
#include "warps.h"

// Programs rely on these, which the vendors' compilers include too. They must
// come after the device's overloads.
#include <assert.h>
#include <limits.h>
#include <math.h>
#include <new>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#endif // __SPIRV_CUDA_DETAIL_DEVICE_H
