//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Gives wave operations the threads that their convergence tokens name, and
/// removes the tokens.
///
/// The structuriser lets threads meet as early as they can, which is what the
/// tokens ask but for one case. In "if (c) { WaveActiveSum(x); break; }" the
/// operation has only the threads of one iteration, though its block cannot
/// reach the loop's header. So such a block gets a branch to the header, which
/// is never taken. Linear time.
///
//===----------------------------------------------------------------------===//

#include "Target/SPIRVPasses.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The instructions that take a loop's token outside of it, each with the
/// loop's header.
static SmallVector<std::pair<Instruction *, BasicBlock *>>
findStrays(Function &F, ArrayRef<ConvergenceControlInst *> Tokens) {
  DominatorTree Dominators(F);
  LoopInfo Loops(Dominators);
  SmallVector<std::pair<Instruction *, BasicBlock *>> Strays;
  for (ConvergenceControlInst *Token : Tokens) {
    BasicBlock *Header = Token->getParent();
    if (!Token->isLoop() || !Loops.isLoopHeader(Header))
      continue;
    for (User *U : Token->users()) {
      auto *Operation = cast<Instruction>(U);
      if (!isa<ConvergenceControlInst>(Operation) &&
          !Loops.getLoopFor(Header)->contains(Operation))
        Strays.emplace_back(Operation, Header);
    }
  }
  return Strays;
}

static void branchBack(Instruction &Operation, BasicBlock &Header) {
  BasicBlock *Block = Operation.getParent();
  BasicBlock *Rest = Block->splitBasicBlock(Operation.getNextNode());
  Block->getTerminator()->eraseFromParent();
  // This is true, but the inliner does not know it.
  IRBuilder<> B(Block);
  B.CreateCondBr(
      B.CreateIntrinsic(Intrinsic::experimental_widenable_condition, {}), Rest,
      &Header);
  for (PHINode &Phi : Header.phis())
    Phi.addIncoming(&Phi, Block);
}

static void dropTokens(Function &F, ArrayRef<ConvergenceControlInst *> Tokens) {
  for (ConvergenceControlInst *Token : Tokens) {
    for (User *U : make_early_inc_range(Token->users())) {
      auto *Call = cast<CallBase>(U);
      if (isa<ConvergenceControlInst>(Call))
        continue;
      CallBase *Bare = CallBase::removeOperandBundle(
          Call, LLVMContext::OB_convergencectrl, Call->getIterator());
      Bare->copyMetadata(*Call);
      replaceAndErase(*Call, Bare);
    }
  }
  for (ConvergenceControlInst *Token : Tokens)
    replaceAndErase(*Token, ConstantTokenNone::get(F.getContext()));
}

void SPIRV::followTokens(Module &M, const Environment &) {
  for (Function &F : M) {
    SmallVector<ConvergenceControlInst *> Tokens;
    for (Instruction &I : instructions(F))
      if (auto *Token = dyn_cast<ConvergenceControlInst>(&I))
        Tokens.push_back(Token);
    if (any_of(Tokens, [](auto *Token) { return Token->isLoop(); }))
      for (auto [Operation, Header] : findStrays(F, Tokens))
        branchBack(*Operation, *Header);
    dropTokens(F, Tokens);
  }
}
