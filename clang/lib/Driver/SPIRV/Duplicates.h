//===- Duplicates.h - What several modules have in common -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_SPIRV_DUPLICATES_H
#define LLVM_CLANG_LIB_DRIVER_SPIRV_DUPLICATES_H

#include "Binary.h"

namespace clang::driver::spirv {

/// Keeps the first of equal capabilities, extensions, memory models, strings,
/// instruction sets, types and constants. Decorations must be equal too.
void removeDuplicates(Binary &Code);

} // namespace clang::driver::spirv

#endif // LLVM_CLANG_LIB_DRIVER_SPIRV_DUPLICATES_H
