//===- SPIRVFreeze.h - Hide where a value comes from ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_UTILS_SPIRVFREEZE_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_UTILS_SPIRVFREEZE_H

#include "llvm/IR/Constants.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Instructions.h"

namespace llvm::SPIRV {

/// Gives all users of \p V, an argument or an instruction of \p F, one frozen
/// copy instead. LLVM's passes do not look through it, and it costs no code.
inline void freezeUses(Value &V, Function &F) {
  auto *Definition = dyn_cast<Instruction>(&V);
  std::optional<BasicBlock::iterator> Place =
      Definition ? Definition->getInsertionPointAfterDef()
                 : F.front().getFirstNonPHIOrDbgOrAlloca();
  if (!Place)
    return;
  auto *Frozen = new FreezeInst(PoisonValue::get(V.getType()), "", *Place);
  V.replaceAllUsesWith(Frozen);
  Frozen->setOperand(0, &V);
}

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_UTILS_SPIRVFREEZE_H
