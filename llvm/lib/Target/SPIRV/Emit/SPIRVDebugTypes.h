//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Describes the source's types. All are placed in the compilation unit.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVDEBUGTYPES_H
#define LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVDEBUGTYPES_H

#include "Emit/SPIRVDebugInstructions.h"

namespace llvm::SPIRV {

class DebugTypes {
public:
  DebugTypes(DebugInstructions &Out, Id Unit, Id Void)
      : Out(Out), Unit(Unit), Void(Void) {}

  /// The description of \p Ty. One that SPIR-V cannot describe is opaque.
  Id get(const DIType *Ty);
  Id getFunction(const DISubroutineType *Ty);

private:
  Id describe(const DIType *Ty);
  Id describeBasic(StringRef Name, uint64_t Bits, unsigned Encoding);
  Id describeDerived(const DIDerivedType &Ty);
  Id describeArray(const DICompositeType &Ty);
  Id describeEnum(const DICompositeType &Ty);
  Words describeMember(const DIDerivedType &Member, Id Parent);
  Id describeRecord(const DIType &Ty, DINodeArray Elements);
  Words getPlace(const DIType &Ty);

  DebugInstructions &Out;
  Id Unit, Void;
  /// Zero for a type that is being described.
  DenseMap<const DIType *, Id> Known;
  unsigned Depth = 0;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVDEBUGTYPES_H
