//===- SPIRVLongChoices.cpp - Chains of choices of variables --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Shader/SPIRVLongChoices.h"
#include "Transforms/Utils/SPIRVFreeze.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

/// The most variables that an address may stand for before it is frozen.
static constexpr unsigned MaxChoices = 32;

void SPIRV::cutLongChoices(Function &F) {
  if (count_if(F.front(), IsaPred<AllocaInst>) <= MaxChoices)
    return;
  DenseMap<const Value *, SmallPtrSet<const Value *, 2>> Choices;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F)) {
    for (Instruction &I : *Block) {
      if (!I.getType()->isPointerTy())
        continue;
      SmallPtrSet<const Value *, 2> Own;
      if (isa<AllocaInst>(I))
        Own.insert(&I);
      else if (isa<SelectInst, PHINode, GetElementPtrInst, CastInst>(I))
        for (const Value *Operand : I.operand_values())
          if (auto Known = Choices.find(Operand); Known != Choices.end())
            Own.insert_range(Known->second);
      if (Own.size() > MaxChoices)
        freezeUses(I, F);
      else if (!Own.empty())
        Choices[&I] = std::move(Own);
    }
  }
}
