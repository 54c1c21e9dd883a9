//===- LinkUnit.h - A module as the linker sees it --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_SPIRV_LINKUNIT_H
#define LLVM_CLANG_LIB_DRIVER_SPIRV_LINKUNIT_H

#include "Linker.h"
#include "spirv-tools/libspirv.hpp"
#include "spirv/unified1/spirv.hpp11"
#include <optional>

namespace clang::driver::spirv {

struct Symbol {
  std::string Name;
  uint32_t ID;
  spv::LinkageType Linkage;
};

/// The symbols of one module, and the module without the imports that nothing
/// in it uses: those would fail a link for no reason.
struct LinkUnit {
  /// Returns nothing, and tells \p Context why, if \p Input does not parse.
  static std::optional<LinkUnit> read(const spvtools::Context &Context,
                                      const Module &Input);

  std::string Name;
  /// Built-in variables are left out. They are imports that the driver fills.
  std::vector<Symbol> Symbols;
  std::vector<std::string> EntryPoints;
  bool IsShader = false;
  std::vector<uint32_t> Words;
};

} // namespace clang::driver::spirv

#endif // LLVM_CLANG_LIB_DRIVER_SPIRV_LINKUNIT_H
