//===- c_library.h - The C library, but for math ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These overload the host's functions. They come before its headers, so that
// those bring them into namespace std too.
//
//===----------------------------------------------------------------------===//

#ifndef __SPIRV_CUDA_DETAIL_C_LIBRARY_H
#define __SPIRV_CUDA_DETAIL_C_LIBRARY_H

#include "threads.h"
#include <stddef.h>

extern "C" {

__device__ int printf(const char *, ...);

__SPIRV_DEVICE void *memcpy(void *__to, const void *__from, size_t __size) {
  return __builtin_memcpy(__to, __from, __size);
}
__SPIRV_DEVICE void *memmove(void *__to, const void *__from, size_t __size) {
  return __builtin_memmove(__to, __from, __size);
}
__SPIRV_DEVICE void *memset(void *__to, int __byte, size_t __size) {
  return __builtin_memset(__to, __byte, __size);
}

__SPIRV_DEVICE __attribute__((noreturn)) void abort() { __trap(); }

// What the host's assert calls.
__SPIRV_DEVICE __attribute__((noreturn)) void
__assert_fail(const char *__condition, const char *__file, unsigned __line,
              const char *__function) {
  printf("%s:%u: %s: block: [%u,%u,%u], thread: [%u,%u,%u] "
         "Assertion `%s` failed.\n",
         __file, __line, __function, blockIdx.x, blockIdx.y, blockIdx.z,
         threadIdx.x, threadIdx.y, threadIdx.z, __condition);
  __trap();
}

__SPIRV_DEVICE int abs(int __x) { return __builtin_abs(__x); }
__SPIRV_DEVICE long labs(long __x) { return __builtin_labs(__x); }
__SPIRV_DEVICE long long llabs(long long __x) { return __builtin_llabs(__x); }

} // extern "C"

// With names of their own, as the optimiser knows what malloc and free do.
__SPIRV_REFUSED("SPIR-V has no heap")
void *malloc(size_t) __asm__("__cuda_malloc");
__SPIRV_REFUSED("SPIR-V has no heap") void free(void *) __asm__("__cuda_free");
__SPIRV_REFUSED("OpenCL has no clock") long clock() __asm__("__cuda_clock");
__SPIRV_REFUSED("OpenCL has no clock") long long clock64();

namespace std {
__SPIRV_DEVICE long abs(long __x) { return __builtin_labs(__x); }
__SPIRV_DEVICE long long abs(long long __x) { return __builtin_llabs(__x); }
} // namespace std

#endif // __SPIRV_CUDA_DETAIL_C_LIBRARY_H
