//===- Linker.h - Link SPIR-V modules in memory -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The part of the driver that needs SPIRV-Tools. Its interface is one function
// over standard types, so that a build may put it in a library of its own and
// load that only to link.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_SPIRV_LINKER_H
#define LLVM_CLANG_LIB_DRIVER_SPIRV_LINKER_H

#include <cstdint>
#include <string>
#include <vector>

namespace clang::driver::spirv {

struct Module {
  /// What messages call the module.
  std::string Name;
  std::vector<uint32_t> Words;
  /// Whether the same command has compiled it.
  bool IsFresh = false;
};

struct LinkOptions {
  /// Keep the exports, for a later link.
  bool CreateLibrary = false;
  /// Leave undefined symbols as imports.
  bool AllowUndefined = false;
  /// Cast pointer arguments whose pointee types differ between modules.
  bool AllowPointerMismatch = false;
};

using ErrorList = std::vector<std::string>;

struct LinkResult {
  /// The linked module, if there are no errors.
  std::vector<uint32_t> Words;
  ErrorList Errors;
};

extern "C" void clangLinkSPIRV(const std::vector<Module> &Inputs,
                               const LinkOptions &Options, LinkResult &Result);

using LinkFunction = decltype(&clangLinkSPIRV);

} // namespace clang::driver::spirv

#endif // LLVM_CLANG_LIB_DRIVER_SPIRV_LINKER_H
