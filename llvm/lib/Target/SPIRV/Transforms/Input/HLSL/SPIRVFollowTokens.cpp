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

#include "Transforms/Input/HLSL/SPIRVFollowTokens.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Utils/SPIRVChoices.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Value *getToken(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  auto Bundle = Call ? Call->getOperandBundle(LLVMContext::OB_convergencectrl)
                     : std::nullopt;
  return Bundle ? Bundle->Inputs[0].get() : nullptr;
}

/// The operations that take a loop's token outside of it, or a token that stems
/// from that, each with the loop's header. The optimiser breaks the rules for
/// tokens: one may have left the header, or come through a phi.
static SmallVector<std::pair<Instruction *, BasicBlock *>>
findStrays(Function &F) {
  DominatorTree Dominators(F);
  LoopInfo Loops(Dominators);
  SmallVector<std::pair<Instruction *, BasicBlock *>> Strays;
  for (Instruction &Operation : instructions(F)) {
    if (!getToken(Operation) || isa<ConvergenceControlInst>(Operation))
      continue;
    SmallSetVector<Value *, 4> Tokens(from_range,
                                      findChoices(getToken(Operation)));
    for (unsigned Index = 0; Index != Tokens.size(); ++Index) {
      auto *Token = dyn_cast<Instruction>(Tokens[Index]);
      if (!Token)
        continue;
      if (Value *Outer = getToken(*Token))
        Tokens.insert_range(findChoices(Outer));
      if (Loop *L = Loops.getLoopFor(Token->getParent());
          L && !L->contains(&Operation) &&
          Dominators.dominates(L->getHeader(), Operation.getParent()))
        Strays.emplace_back(&Operation, L->getHeader());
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

static void dropTokens(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (I.getType()->isTokenTy()) {
      replaceAndErase(I, ConstantTokenNone::get(F.getContext()));
    } else if (getToken(I)) {
      CallBase *Bare = CallBase::removeOperandBundle(
          cast<CallBase>(&I), LLVMContext::OB_convergencectrl, I.getIterator());
      Bare->copyMetadata(I);
      replaceAndErase(I, Bare);
    }
  }
}

PreservedAnalyses KeepWavesInLoopsPass::run(Function &F,
                                            FunctionAnalysisManager &) {
  bool IsChanged = false;
  for (auto [Operation, Header] : findStrays(F)) {
    // Every call has a token. What is still to be inlined may not need it.
    if (cast<CallBase>(Operation)->hasFnAttr(Attribute::AlwaysInline))
      continue;
    branchBack(*Operation, *Header);
    IsChanged = true;
  }
  return IsChanged ? PreservedAnalyses::none() : PreservedAnalyses::all();
}

PreservedAnalyses
DropUnrolledTokensPass::run(Function &F, FunctionAnalysisManager &Analyses) {
  const LoopInfo &Loops = Analyses.getResult<LoopAnalysis>(F);
  for (BasicBlock &Block : F) {
    bool NeedsToken = Loops.isLoopHeader(&Block);
    for (Instruction &I : make_early_inc_range(Block))
      if (auto *Token = dyn_cast<ConvergenceControlInst>(&I);
          Token && Token->isLoop() && !std::exchange(NeedsToken, false))
        replaceAndErase(I, Token->getConvergenceControlToken());
  }
  return PreservedAnalyses::allInSet<CFGAnalyses>();
}

void SPIRV::followTokens(Module &M, const Environment &) {
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    for (auto [Operation, Header] : findStrays(F))
      branchBack(*Operation, *Header);
    dropTokens(F);
  }
}
