//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What types and casts alone tell of where pointers may point.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SHADER_MEMORY_SPIRVPOINTERKINDS_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SHADER_MEMORY_SPIRVPOINTERKINDS_H

#include "Mapping/SPIRVTypes.h"
#include "llvm/IR/Operator.h"

namespace llvm::SPIRV {

/// Whether \p Ty is or has a pointer whose address space \p Matches.
inline bool holdsPointer(const Type *Ty, function_ref<bool(unsigned)> Matches) {
  if (Ty->isPointerTy())
    return Matches(Ty->getPointerAddressSpace());
  return any_of(Ty->subtypes(),
                [&](Type *Part) { return holdsPointer(Part, Matches); });
}

inline bool holdsPointer(const Type *Ty) {
  return holdsPointer(Ty, [](unsigned) { return true; });
}

/// Whether \p V shows that the module uses address space 0 as the generic one.
inline bool isCastToFlat(const Value *V) {
  const auto *Cast = dyn_cast<AddrSpaceCastOperator>(V);
  return Cast && Cast->getDestAddressSpace() == AddressSpace::Private &&
         Cast->getSrcAddressSpace() != AddressSpace::Generic;
}

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SHADER_MEMORY_SPIRVPOINTERKINDS_H
