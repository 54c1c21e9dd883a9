//===- integers.h - Integer and bit intrinsics ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef __SPIRV_CUDA_DETAIL_INTEGERS_H
#define __SPIRV_CUDA_DETAIL_INTEGERS_H

#include "soft_float.h"

#define __SPIRV_BIT_CAST(__name, __To, __From)                                 \
  __SPIRV_DEVICE __To __name(__From __x) {                                     \
    return __builtin_bit_cast(__To, __x);                                      \
  }
__SPIRV_BIT_CAST(__float_as_int, int, float)
__SPIRV_BIT_CAST(__float_as_uint, unsigned, float)
__SPIRV_BIT_CAST(__int_as_float, float, int)
__SPIRV_BIT_CAST(__uint_as_float, float, unsigned)
__SPIRV_BIT_CAST(__double_as_longlong, long long, double)
__SPIRV_BIT_CAST(__longlong_as_double, double, long long)

namespace __spirv_cuda {

__SPIRV_DEVICE __u64 __join(unsigned __high, unsigned __low) {
  return __u64(__high) << 32 | __low;
}

__device__ __attribute__((const)) long long __high_product(long long, long long)
    __SPIRV_IS(__spirv_ocl_s_mul_hi, cuda);
__device__ __attribute__((const)) __u64 __high_product(__u64, __u64)
    __SPIRV_IS(__spirv_ocl_u_mul_hi, cuda);

// Applies __f to each pair of lanes of type __Lane.
template <class __Lane, class __F>
__SPIRV_DEVICE unsigned __lanewise(unsigned __a, unsigned __b, __F __f) {
  constexpr int __width = 8 * sizeof(__Lane);
  unsigned __all = 0;
  for (int __at = 0; __at != 32; __at += __width)
    __all |=
        (__f(__Lane(__a >> __at), __Lane(__b >> __at)) & ((1u << __width) - 1))
        << __at;
  return __all;
}

template <class __Lane> __SPIRV_DEVICE int __clamp(int __n) {
  constexpr int __max = (1 << (8 * sizeof(__Lane) - (__Lane(-1) < 0))) - 1;
  constexpr int __min = __Lane(~__max);
  return __n < __min ? __min : __n > __max ? __max : __n;
}

// The sum of the products of the lanes of __a with the first bytes of __b.
template <class __Lane, class __Byte>
__SPIRV_DEVICE unsigned __dot(unsigned __a, unsigned __b, unsigned __total) {
  for (unsigned __i = 0; __i != 4 / sizeof(__Lane); ++__i)
    __total += __Lane(__a >> 8 * sizeof(__Lane) * __i) * __Byte(__b >> 8 * __i);
  return __total;
}

} // namespace __spirv_cuda

__SPIRV_DEVICE int __double2hiint(double __x) {
  return __double_as_longlong(__x) >> 32;
}
__SPIRV_DEVICE int __double2loint(double __x) {
  return __double_as_longlong(__x);
}
__SPIRV_DEVICE double __hiloint2double(int __high, int __low) {
  return __longlong_as_double(__spirv_cuda::__join(__high, __low));
}

__SPIRV_DEVICE int __clz(int __x) { return __builtin_clzg(unsigned(__x), 32); }
__SPIRV_DEVICE int __clzll(long long __x) {
  return __builtin_clzg(__spirv_cuda::__u64(__x), 64);
}
__SPIRV_DEVICE int __ffs(int __x) { return __builtin_ffs(__x); }
__SPIRV_DEVICE int __ffsll(long long __x) { return __builtin_ffsll(__x); }
__SPIRV_DEVICE int __popc(unsigned __x) { return __builtin_popcount(__x); }
__SPIRV_DEVICE int __popcll(unsigned long long __x) {
  return __builtin_popcountll(__x);
}
__SPIRV_DEVICE unsigned __brev(unsigned __x) {
  return __builtin_bitreverse32(__x);
}
__SPIRV_DEVICE unsigned long long __brevll(unsigned long long __x) {
  return __builtin_bitreverse64(__x);
}

__SPIRV_DEVICE unsigned __byte_perm(unsigned __x, unsigned __y,
                                    unsigned __selectors) {
  unsigned long long __bytes = __spirv_cuda::__join(__y, __x);
  auto __byte = [=](int __i) {
    return unsigned(__bytes >> 8 * (__selectors >> 4 * __i & 7) & 0xff)
           << 8 * __i;
  };
  return __byte(0) | __byte(1) | __byte(2) | __byte(3);
}

#define __SPIRV_FUNNEL_SHIFTS(__suffix, __amount)                              \
  __SPIRV_DEVICE unsigned __funnelshift_l##__suffix(                           \
      unsigned __low, unsigned __high, unsigned __n) {                         \
    return __spirv_cuda::__join(__high, __low) << (__amount) >> 32;            \
  }                                                                            \
  __SPIRV_DEVICE unsigned __funnelshift_r##__suffix(                           \
      unsigned __low, unsigned __high, unsigned __n) {                         \
    return __spirv_cuda::__join(__high, __low) >> (__amount);                  \
  }
__SPIRV_FUNNEL_SHIFTS(, __n & 31)
__SPIRV_FUNNEL_SHIFTS(c, __n < 32 ? __n : 32)

__SPIRV_DEVICE int __mul24(int __x, int __y) {
  return unsigned(__x << 8 >> 8) * unsigned(__y << 8 >> 8);
}
__SPIRV_DEVICE unsigned __umul24(unsigned __x, unsigned __y) {
  return (__x & 0xffffff) * (__y & 0xffffff);
}
__SPIRV_DEVICE int __mulhi(int __x, int __y) {
  return (long long)__x * __y >> 32;
}
__SPIRV_DEVICE unsigned __umulhi(unsigned __x, unsigned __y) {
  return (unsigned long long)__x * __y >> 32;
}
__SPIRV_DEVICE long long __mul64hi(long long __x, long long __y) {
  return __spirv_cuda::__high_product(__x, __y);
}
__SPIRV_DEVICE unsigned long long __umul64hi(unsigned long long __x,
                                             unsigned long long __y) {
  return __spirv_cuda::__high_product(__x, __y);
}

#define __SPIRV_AVERAGES(__u, __T)                                             \
  __SPIRV_DEVICE __T __##__u##hadd(__T __x, __T __y) {                         \
    return (__x & __y) + ((__x ^ __y) >> 1);                                   \
  }                                                                            \
  __SPIRV_DEVICE __T __##__u##rhadd(__T __x, __T __y) {                        \
    return (__x | __y) - ((__x ^ __y) >> 1);                                   \
  }                                                                            \
  __SPIRV_DEVICE unsigned __##__u##sad(__T __x, __T __y, unsigned __z) {       \
    return (__x < __y ? unsigned(__y) - __x : unsigned(__x) - __y) + __z;      \
  }
__SPIRV_AVERAGES(, int)
__SPIRV_AVERAGES(u, unsigned)

#define __SPIRV_DOTS(__T, __sign)                                              \
  __SPIRV_REPLACEABLE __SPIRV_DEVICE __T __dp4a(__T __a, __T __b, __T __c) {   \
    return __spirv_cuda::__dot<__sign char, __sign char>(__a, __b, __c);       \
  }                                                                            \
  __SPIRV_REPLACEABLE __SPIRV_DEVICE __T __dp2a_lo(__T __a, __T __b,           \
                                                   __T __c) {                  \
    return __spirv_cuda::__dot<__sign short, __sign char>(__a, __b, __c);      \
  }                                                                            \
  __SPIRV_REPLACEABLE __SPIRV_DEVICE __T __dp2a_hi(__T __a, __T __b,           \
                                                   __T __c) {                  \
    return __dp2a_lo<>(__a, __b >> 16, __c);                                   \
  }
__SPIRV_DOTS(int, signed)
__SPIRV_DOTS(unsigned, unsigned)

// A word as two halves or four bytes. __value is of the lanes __x and __y.
#define __SPIRV_PACKED_AS(__name, __Lane, __value)                             \
  __SPIRV_REPLACEABLE __SPIRV_DEVICE unsigned __name(unsigned __a,             \
                                                     unsigned __b = 0) {       \
    using namespace __spirv_cuda;                                              \
    typedef __Lane __lane;                                                     \
    return __lanewise<__lane>(                                                 \
        __a, __b, [](int __x, int __y) -> int { return __value; });            \
  }
#define __SPIRV_PACKED(__name, __sign, __value)                                \
  __SPIRV_PACKED_AS(__name##2, __sign short, __value)                          \
  __SPIRV_PACKED_AS(__name##4, __sign char, __value)
#define __SPIRV_PACKED_EITHER(__name, __value)                                 \
  __SPIRV_PACKED(__name##s, signed, __value)                                   \
  __SPIRV_PACKED(__name##u, unsigned, __value)
#define __SPIRV_PACKED_ORDER(__name, __op)                                     \
  __SPIRV_PACKED_EITHER(__vset##__name, __x __op __y)                          \
  __SPIRV_PACKED_EITHER(__vcmp##__name, -(__x __op __y))

__SPIRV_PACKED(__vabs, signed, __builtin_abs(__x))
__SPIRV_PACKED(__vabsss, signed, __clamp<__lane>(__builtin_abs(__x)))
__SPIRV_PACKED(__vneg, signed, -__x)
__SPIRV_PACKED(__vnegss, signed, __clamp<__lane>(-__x))
__SPIRV_PACKED(__vadd, signed, __x + __y)
__SPIRV_PACKED(__vaddss, signed, __clamp<__lane>(__x + __y))
__SPIRV_PACKED(__vaddus, unsigned, __clamp<__lane>(__x + __y))
__SPIRV_PACKED(__vsub, signed, __x - __y)
__SPIRV_PACKED(__vsubss, signed, __clamp<__lane>(__x - __y))
__SPIRV_PACKED(__vsubus, unsigned, __clamp<__lane>(__x - __y))
__SPIRV_PACKED(__vhaddu, unsigned, (__x + __y) >> 1)
__SPIRV_PACKED(__vseteq, signed, __x == __y)
__SPIRV_PACKED(__vsetne, signed, __x != __y)
__SPIRV_PACKED(__vcmpeq, signed, -(__x == __y))
__SPIRV_PACKED(__vcmpne, signed, -(__x != __y))
__SPIRV_PACKED_EITHER(__vavg, (__x + __y + (__x + __y >= 0)) >> 1)
__SPIRV_PACKED_EITHER(__vabsdiff, __builtin_abs(__x - __y))
__SPIRV_PACKED_EITHER(__vmin, __x < __y ? __x : __y)
__SPIRV_PACKED_EITHER(__vmax, __x > __y ? __x : __y)
__SPIRV_PACKED_ORDER(lt, <)
__SPIRV_PACKED_ORDER(le, <=)
__SPIRV_PACKED_ORDER(gt, >)
__SPIRV_PACKED_ORDER(ge, >=)

#define __SPIRV_PACKED_DISTANCE(__suffix, __Lane)                              \
  __SPIRV_REPLACEABLE __SPIRV_DEVICE unsigned __vsad##__suffix(unsigned __a,   \
                                                               unsigned __b) { \
    return __spirv_cuda::__dot<__Lane, char>(__vabsdiff##__suffix(__a, __b),   \
                                             0x01010101, 0);                   \
  }
__SPIRV_PACKED_DISTANCE(s2, unsigned short)
__SPIRV_PACKED_DISTANCE(u2, unsigned short)
__SPIRV_PACKED_DISTANCE(s4, unsigned char)
__SPIRV_PACKED_DISTANCE(u4, unsigned char)

#endif // __SPIRV_CUDA_DETAIL_INTEGERS_H
