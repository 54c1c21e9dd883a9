//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Derives a module's capabilities and extensions from its instructions.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_BINARY_SPIRVREQUIREMENTS_H
#define LLVM_LIB_TARGET_SPIRV_BINARY_SPIRVREQUIREMENTS_H

#include "Binary/SPIRVOperandReader.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Error.h"

namespace llvm::SPIRV {

class Requirements {
public:
  Requirements(Word Version, const ExtensionSet &Allowed,
               ArrayRef<Word> Avoided, bool IsShader)
      : Version(Version), Allowed(Allowed), Avoided(Avoided),
        IsShader(IsShader) {}

  /// Accounts for an instruction. Fails if the module may not hold it.
  Error add(const InstructionInfo &Info, ArrayRef<Word> Operands);
  Error require(Capability::Kind Needed);
  /// For an extension that no instruction reveals.
  void require(Extension Needed) { Extensions.set(to_underlying(Needed)); }
  /// Refuses a capability, and those that imply it, for want of \p Feature.
  void withhold(Capability::Kind Lacking, StringRef Feature) {
    Withheld[Lacking] = Feature;
  }
  /// Lets the version rise as far as \p Highest, where something needs that.
  void allowVersion(Word Highest) { HighestVersion = Highest; }

  bool has(Capability::Kind Needed) const { return Implied.contains(Needed); }
  Word getVersion() const { return Version; }
  SmallVector<Word> getCapabilities() const;
  const ExtensionSet &getExtensions() const { return Extensions; }

private:
  Error require(StringRef Name, const Availability &Needs);
  Error requireVersionOrExtension(StringRef Name, const Availability &Needs);
  Error addEnumerants(const InstructionInfo &Info, ArrayRef<Word> Operands);
  Error addAtomic(const InstructionInfo &Info, NumberFormat Value);
  Error addForVulkan(const InstructionInfo &Info, ArrayRef<Word> Operands);
  Error addUnlisted(const InstructionInfo &Info, ArrayRef<Word> Operands);
  Error addSmallInteger(const InstructionInfo &Info, ArrayRef<Word> Operands);
  StringRef findLackingFeature(Word Needed) const;
  void enable(Word Enabled);
  bool isForeign(Capability::Kind Candidate) const;

  Word Version, HighestVersion = 0;
  ExtensionSet Allowed;
  ArrayRef<Word> Avoided;
  bool IsShader;
  OperandReader Reader;

  SmallSetVector<Word, 16> Declared;
  /// The declared capabilities and those that they imply.
  DenseSet<Word> Implied;
  ExtensionSet Extensions;

  std::bitset<NumInstructions> Seen, HasEnumOperand;
  DenseSet<Word> Zeros;
  SmallDenseMap<Word, StringRef, 1> Withheld;
  /// Whether there is a storage image of an unknown format.
  bool LacksFormats = false;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_BINARY_SPIRVREQUIREMENTS_H
