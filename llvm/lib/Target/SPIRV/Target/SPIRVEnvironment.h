//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the consumer of a module accepts.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TARGET_SPIRVENVIRONMENT_H
#define LLVM_LIB_TARGET_SPIRV_TARGET_SPIRVENVIRONMENT_H

#include "Binary/SPIRVGrammar.h"

namespace llvm {
class Triple;
} // namespace llvm

namespace llvm::SPIRV {

struct Environment {
  /// Takes the version and the pointer width from \p TT, and the extensions
  /// from the command line.
  explicit Environment(const Triple &TT);

  bool isAtLeast(unsigned Major, unsigned Minor) const {
    return Version >= makeVersion(Major, Minor);
  }
  bool allows(Extension E) const { return Extensions[to_underlying(E)]; }

  Word Version;
  unsigned PointerBits;
  bool IsVulkan;
  ExtensionSet Extensions;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TARGET_SPIRVENVIRONMENT_H
