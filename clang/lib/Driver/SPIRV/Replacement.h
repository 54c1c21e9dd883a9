//===- Replacement.h - Use the chosen definition of each symbol -*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V demands that a variable be imported with the very type of its
// definition. But Clang gives a definition the type of its initialiser, with
// the padding and the trailing zeros as members, and a declaration may be of an
// incomplete type. So here the address is cast where it is used.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_SPIRV_REPLACEMENT_H
#define LLVM_CLANG_LIB_DRIVER_SPIRV_REPLACEMENT_H

#include "Resolution.h"

namespace clang::driver::spirv {

/// \p Code must have each type only once.
void replaceSymbols(Binary &Code, const std::vector<Binding> &Bindings,
                    bool AllowPointerMismatch, ErrorList &Errors);

} // namespace clang::driver::spirv

#endif // LLVM_CLANG_LIB_DRIVER_SPIRV_REPLACEMENT_H
