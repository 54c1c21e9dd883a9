//===- device.h - All that needs no #include --------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef __SPIRV_CUDA_DETAIL_DEVICE_H
#define __SPIRV_CUDA_DETAIL_DEVICE_H

#include "vectors.h"

// A plain C or C++ file gets the types alone.
#ifdef __SPIRV_HAS_DEVICE
#include "c_library.h"
#include "heap.h"
#include "integers.h"
#include "math_library.h"
#include "memory.h"
#include "rounding.h"
#include "special_functions.h"
#include "textures.h"
#include "threads.h"
#include "warps.h"
#endif

#ifdef __SPIRV_NO_HOST
#include "no_host.h"
#elif defined(__SPIRV_HAS_DEVICE)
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
#else
#include <limits.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#endif

#endif // __SPIRV_CUDA_DETAIL_DEVICE_H
