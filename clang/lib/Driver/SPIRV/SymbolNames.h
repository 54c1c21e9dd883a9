//===- SymbolNames.h - What the name of a symbol says -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_SPIRV_SYMBOLNAMES_H
#define LLVM_CLANG_LIB_DRIVER_SPIRV_SYMBOLNAMES_H

#include <string>

namespace clang::driver::spirv {

/// The kernel whose body this is, or the CUDA variable that this kernel reads
/// and writes for the host. Any other symbol is its own owner.
std::string getOwner(const std::string &Name);

/// The name in the source, for a message.
std::string quote(const std::string &Name);

/// Whether C++ keeps it to one file. A kernel has a symbol even so.
bool isFileLocal(const std::string &Name);

/// Whether C++ defines it, alike, in each file that uses it: an instance of a
/// template, or a static variable of an inline function.
bool isDefinedWhereUsed(const std::string &Name);

} // namespace clang::driver::spirv

#endif // LLVM_CLANG_LIB_DRIVER_SPIRV_SYMBOLNAMES_H
