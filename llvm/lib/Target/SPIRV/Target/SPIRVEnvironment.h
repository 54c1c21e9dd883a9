//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the consumer of a module accepts, and what the user asks to have in it.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TARGET_SPIRVENVIRONMENT_H
#define LLVM_LIB_TARGET_SPIRV_TARGET_SPIRVENVIRONMENT_H

#include "Binary/SPIRVGrammar.h"
#include "llvm/Support/Error.h"

namespace llvm {
class Triple;
} // namespace llvm

namespace llvm::SPIRV {

/// The backend's options as text, so that a library can set them for one
/// compilation. Lists are separated by commas.
struct Options {
  static Options fromCommandLine();

  /// Items such as "all", "khr", "+NAME" and "-NAME", applied in order.
  std::string Extensions;
  /// Capabilities that are chosen only where no other would do.
  std::string AvoidedCapabilities;
  /// Such as "1.2". Lowers the version that the triple gives.
  std::string MaxVersion;
  /// Debug information uses NonSemantic.Shader.DebugInfo.100.
  bool NonSemanticDebugInfo = false;
  /// Every named IR value gets an OpName.
  bool NameAllValues = false;
  /// Control flow is structured even where the environment does not demand it.
  bool Structurize = false;
  /// Unknown intrinsics become imports: those with one of the prefixes, or all
  /// if there are none.
  bool AllowUnknownIntrinsics = false;
  std::string UnknownIntrinsicPrefixes;
};

struct Environment {
  /// Fails if an option is misspelt.
  static Expected<Environment> create(const Triple &TT, const Options &Given);

  bool isAtLeast(unsigned Major, unsigned Minor) const {
    return Version >= makeVersion(Major, Minor);
  }
  bool allows(Extension E) const { return Extensions[to_underlying(E)]; }
  bool allowsUnknownIntrinsic(StringRef Name) const;
  bool isStructured() const { return IsVulkan || Requested.Structurize; }

  Options Requested;
  Word Version = 0;
  unsigned PointerBits = 0;
  bool IsVulkan = false;
  ExtensionSet Extensions;
  SmallVector<Word, 0> AvoidedCapabilities;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TARGET_SPIRVENVIRONMENT_H
