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

#ifdef __SPIRV_NO_HOST
typedef __SIZE_TYPE__ size_t;
typedef __PTRDIFF_TYPE__ ptrdiff_t;
#else
#include <stddef.h>
#endif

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
  __spirv_cuda::__fail(__spirv_cuda::__assertion_failed);
}

__SPIRV_DEVICE int abs(int __x) { return __builtin_abs(__x); }
__SPIRV_DEVICE long labs(long __x) { return __builtin_labs(__x); }
__SPIRV_DEVICE long long llabs(long long __x) { return __builtin_llabs(__x); }

} // extern "C"

// These are declared only. The backend defines those that a module calls, which
// includes the calls that come from builtins and from the optimiser.
extern "C" {
__device__ int memcmp(const void *, const void *, size_t);
__device__ size_t strlen(const char *);
__device__ int strcmp(const char *, const char *);
__device__ int strncmp(const char *, const char *, size_t);
}

extern "C" __device__ long long __cuda_clock();
__SPIRV_DEVICE long long clock64() { return __cuda_clock(); }
__SPIRV_DEVICE long clock() __asm__("__cuda_clock_long");
__SPIRV_DEVICE long clock() { return clock64(); }

#ifndef __SPIRV_NO_HOST
namespace std {
__SPIRV_DEVICE long abs(long __x) { return __builtin_labs(__x); }
__SPIRV_DEVICE long long abs(long long __x) { return __builtin_llabs(__x); }

// What libstdc++'s constexpr functions call, such as array::at. Device code has
// no exceptions, so the thread fails as if none had been caught.
#define __SPIRV_THROW(__what, ...)                                             \
  __SPIRV_DEVICE __attribute__((noreturn)) void __throw_##__what(              \
      __VA_ARGS__) {                                                           \
    __trap();                                                                  \
  }
__SPIRV_THROW(bad_alloc)
__SPIRV_THROW(bad_array_new_length)
__SPIRV_THROW(bad_function_call)
__SPIRV_THROW(invalid_argument, const char *)
__SPIRV_THROW(length_error, const char *)
__SPIRV_THROW(logic_error, const char *)
__SPIRV_THROW(out_of_range, const char *)
template <class... __Values>
__SPIRV_DEVICE __attribute__((noreturn)) void
__throw_out_of_range_fmt(const char *, __Values...) {
  __trap();
}
} // namespace std
#endif

#endif // __SPIRV_CUDA_DETAIL_C_LIBRARY_H
