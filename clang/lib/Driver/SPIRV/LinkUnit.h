//===- LinkUnit.h - A module as the linker sees it --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_SPIRV_LINKUNIT_H
#define LLVM_CLANG_LIB_DRIVER_SPIRV_LINKUNIT_H

#include "Binary.h"

namespace clang::driver::spirv {

struct Symbol {
  std::string Name;
  uint32_t ID;
  /// An entry point counts as an export.
  spv::LinkageType Linkage;
  bool IsEntryPoint;
  /// What messages call its module.
  std::string File;
  /// Another definition may take its place.
  bool IsWeak = false;
  /// The variable that says so, or 0. See Frontend/SPIRV/WeakSymbols.h.
  uint32_t Marker = 0;
};

/// The symbols of one module, and the module without the imports that nothing
/// in it uses: those would fail a link for no reason.
struct LinkUnit {
  LinkUnit(const std::string &Name, Binary Input);

  std::string Name;
  Binary Code;
  /// A built-in variable counts as a weak definition: drivers want only one.
  std::vector<Symbol> Symbols;
  spv::AddressingModel Addressing = {};
  bool IsShader = false;
};

} // namespace clang::driver::spirv

#endif // LLVM_CLANG_LIB_DRIVER_SPIRV_LINKUNIT_H
