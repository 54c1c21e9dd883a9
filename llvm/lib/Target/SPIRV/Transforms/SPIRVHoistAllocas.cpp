//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Moves allocas to the entry block, where every SPIR-V variable belongs. It
/// runs before the expansions, whose phis of pointers would look like uses in a
/// later iteration. Linear time.
///
//===----------------------------------------------------------------------===//

#include "Target/SPIRVDiagnostics.h"
#include "Transforms/SPIRVTransforms.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Whether the memory of one iteration could be reached in a later one.
static bool outlivesIteration(const AllocaInst &Alloca) {
  SmallVector<const Value *> Addresses{&Alloca};
  while (!Addresses.empty()) {
    for (const Use &U : Addresses.pop_back_val()->uses()) {
      const User *I = U.getUser();
      if (isa<PHINode>(I) || (isa<StoreInst>(I) && U.getOperandNo() == 0))
        return true;
      if (isa<GetElementPtrInst, CastInst>(I))
        Addresses.push_back(I);
    }
  }
  return false;
}

void SPIRV::hoistAllocas(Function &F) {
  // An expansion may split the entry block anywhere after its first allocas.
  BasicBlock::iterator Body = F.front().getFirstNonPHIOrDbgOrAlloca();
  for (Instruction &I : make_early_inc_range(make_range(Body, F.front().end())))
    if (isa<AllocaInst>(I))
      I.moveBefore(Body);

  auto HasAlloca = [](BasicBlock &Block) {
    return any_of(Block, IsaPred<AllocaInst>);
  };
  if (none_of(drop_begin(F), HasAlloca))
    return;
  for (auto Component = scc_begin(&F); !Component.isAtEnd(); ++Component) {
    for (BasicBlock *Block : *Component) {
      for (Instruction &I : make_early_inc_range(*Block)) {
        auto *Alloca = dyn_cast<AllocaInst>(&I);
        if (!Alloca || Block->isEntryBlock())
          continue;
        if (Component.hasCycle() && outlivesIteration(*Alloca))
          reportError(I, "SPIR-V cannot allocate in a loop memory that "
                         "outlives the iteration");
        Alloca->moveBefore(F.front().begin());
      }
    }
  }
}
