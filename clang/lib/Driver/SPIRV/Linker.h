//===- Linker.h - Link SPIR-V modules in memory -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The linker of SPIR-V modules. Its interface has only standard types, so that
// a build may put it in a library of its own and load that only to link.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_SPIRV_LINKER_H
#define LLVM_CLANG_LIB_DRIVER_SPIRV_LINKER_H

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

namespace clang::driver::spirv {

struct Binary;

struct Module {
  /// What messages call the module.
  std::string Name;
  std::vector<uint32_t> Words;
  /// Whether the same command has compiled it.
  bool IsFresh = false;

  /// Returns false if these are not the bytes of a module.
  bool load(std::string_view Bytes) {
    if (Bytes.substr(0, 4) != "\x03\x02\x23\x07" ||
        Bytes.size() % sizeof(uint32_t))
      return false;
    Words.resize(Bytes.size() / sizeof(uint32_t));
    std::memcpy(Words.data(), Bytes.data(), Bytes.size());
    return true;
  }
};

struct LinkOptions {
  /// Keep the exports, for a later link.
  bool CreateLibrary = false;
  /// Leave undefined symbols as imports.
  bool AllowUndefined = false;
  /// Cast pointer arguments whose pointee types differ between modules.
  bool AllowPointerMismatch = false;

  /// Returns false if the linker has no such flag.
  bool apply(std::string_view Flag) {
    if (Flag == "-r")
      CreateLibrary = AllowUndefined = true;
    else if (Flag == "--create-library")
      CreateLibrary = true;
    else if (Flag == "--allow-partial-linkage")
      AllowUndefined = true;
    else if (Flag == "--allow-pointer-mismatch")
      AllowPointerMismatch = true;
    else
      return false;
    return true;
  }
};

using ErrorList = std::vector<std::string>;

struct LinkResult {
  /// The linked module, if there are no errors.
  std::vector<uint32_t> Words;
  ErrorList Errors;
};

/// Checks a module and splits it into instructions. Returns what is wrong with
/// it, or nothing.
using ModuleReader = std::string (*)(const Module &Input, Binary &Code);

void link(const std::vector<Module> &Inputs, const LinkOptions &Options,
          ModuleReader Read, LinkResult &Result);

/// Links with SPIRV-Tools as the reader, which validates each input.
extern "C" void clangLinkSPIRV(const std::vector<Module> &Inputs,
                               const LinkOptions &Options, LinkResult &Result);

using LinkFunction = decltype(&clangLinkSPIRV);

} // namespace clang::driver::spirv

#endif // LLVM_CLANG_LIB_DRIVER_SPIRV_LINKER_H
