//===- host_arguments.h - Arguments of many types ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Parameter types that let one declaration of the host API stand for a whole
// family of templates.
//
//===----------------------------------------------------------------------===//

#ifndef __SPIRV_CUDA_DETAIL_HOST_ARGUMENTS_H
#define __SPIRV_CUDA_DETAIL_HOST_ARGUMENTS_H

namespace __spirv_cuda {

// Where an allocation puts its address.
struct __result_pointer {
  template <class __T> __result_pointer(__T **) {}
};

// A kernel.
struct __address {
  template <class __T> __address(__T *) {}
};

// A device variable, or its address.
struct __symbol {
  template <class __T> __symbol(const __T &) {}
};

} // namespace __spirv_cuda

#endif // __SPIRV_CUDA_DETAIL_HOST_ARGUMENTS_H
