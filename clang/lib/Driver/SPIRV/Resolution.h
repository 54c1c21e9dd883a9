//===- Resolution.h - Choose the definition of each symbol ------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_SPIRV_RESOLUTION_H
#define LLVM_CLANG_LIB_DRIVER_SPIRV_RESOLUTION_H

#include "LinkUnit.h"
#include "Linker.h"

namespace clang::driver::spirv {

/// An import or a spare definition, and the definition that stands for it.
struct Binding {
  const Symbol *From, *To;
};

/// Reports the symbols that are undefined, or defined twice.
std::vector<Binding> resolveSymbols(const std::vector<LinkUnit> &Units,
                                    bool AllowUndefined, ErrorList &Errors);

} // namespace clang::driver::spirv

#endif // LLVM_CLANG_LIB_DRIVER_SPIRV_RESOLUTION_H
