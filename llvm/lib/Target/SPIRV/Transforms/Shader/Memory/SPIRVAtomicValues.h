//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What an atomic of any kind computes, for the passes that emulate one.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SHADER_MEMORY_SPIRVATOMICVALUES_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SHADER_MEMORY_SPIRVATOMICVALUES_H

#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

namespace llvm::SPIRV {

/// What \p Atomic leaves in memory where it finds \p Old.
inline Value *buildNextValue(IRBuilder<> &B, Instruction &Atomic, Value *Old) {
  if (auto *Update = dyn_cast<AtomicRMWInst>(&Atomic))
    return buildAtomicRMWValue(Update->getOperation(), B, Old,
                               Update->getValOperand());
  if (auto *Swap = dyn_cast<AtomicCmpXchgInst>(&Atomic))
    return B.CreateSelect(B.CreateICmpEQ(Old, Swap->getCompareOperand()),
                          Swap->getNewValOperand(), Old);
  return isa<StoreInst>(Atomic) ? Atomic.getOperand(0) : Old;
}

/// Puts in the place of \p Atomic what it returns where it finds \p Old.
inline void replaceAtomic(Instruction &Atomic, Value *Old) {
  Value *Result = Old;
  if (auto *Swap = dyn_cast<AtomicCmpXchgInst>(&Atomic)) {
    IRBuilder<> B(Swap);
    Result = B.CreateInsertValue(PoisonValue::get(Swap->getType()), Old, 0);
    Result = B.CreateInsertValue(
        Result, B.CreateICmpEQ(Old, Swap->getCompareOperand()), 1);
  }
  replaceAndErase(Atomic, Result);
}

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SHADER_MEMORY_SPIRVATOMICVALUES_H
