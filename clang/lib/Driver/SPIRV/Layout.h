//===- Layout.h - Restore SPIR-V's rules on a merged module -----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_SPIRV_LAYOUT_H
#define LLVM_CLANG_LIB_DRIVER_SPIRV_LAYOUT_H

#include "Binary.h"

namespace clang::driver::spirv {

/// Gathers the instructions of several modules into their sections.
void sortSections(Binary &Code);

/// Puts each variable before the initialisers that hold its address, and the
/// declarations of functions before the definitions. If that is impossible,
/// returns the variables that lead to a cycle.
IDSet sortGlobals(Binary &Code);

/// Drivers take two functions of one name to be the same. So one that is
/// internal to its module, or such a variable, loses a name that is taken.
void dropClashingNames(Binary &Code);

/// Lists with each entry point the variables that it reaches, through
/// initialisers too.
void listInterfaces(Binary &Code);

} // namespace clang::driver::spirv

#endif // LLVM_CLANG_LIB_DRIVER_SPIRV_LAYOUT_H
