//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Brings terminators into the form that selection expects. This is the last
/// pass over IR, as the generic expansions make some. Linear time.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVInstructionCall.h"
#include "Mapping/SPIRVMetadata.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVEnvironment.h"
#include "Target/SPIRVMarks.h"
#include "Target/SPIRVPasses.h"
#include "llvm/Analysis/CaptureTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// OpPhi has one value for each block, and some drivers want one for each edge.
/// They agree once a block with phis is reached by one edge only.
static void mergeRepeatedEdges(SwitchInst &Switch) {
  BasicBlock *From = Switch.getParent();
  SmallDenseMap<BasicBlock *, unsigned> Edges;
  for (BasicBlock *To : successors(From))
    Edges[To] += !To->phis().empty();

  SmallDenseMap<BasicBlock *, BasicBlock *> Detours;
  for (unsigned I : seq(Switch.getNumSuccessors())) {
    BasicBlock *To = Switch.getSuccessor(I);
    if (Edges[To] < 2)
      continue;
    BasicBlock *&Detour = Detours[To];
    if (!Detour) {
      Detour =
          BasicBlock::Create(From->getContext(), "", From->getParent(), To);
      BranchInst::Create(To, Detour);
      for (PHINode &Phi : To->phis()) {
        Phi.addIncoming(Phi.getIncomingValueForBlock(From), Detour);
        Phi.removeIncomingValueIf(
            [&](unsigned J) { return Phi.getIncomingBlock(J) == From; });
      }
    }
    Switch.setSuccessor(I, Detour);
  }
}

/// The IRTranslator turns every switch into comparisons. Those that OpSwitch
/// can express get past it in the disguise that SwitchMarker describes.
static void hideSwitch(SwitchInst &Switch) {
  unsigned Bits = Switch.getCondition()->getType()->getIntegerBitWidth();
  if (Bits > 64 || Switch.getNumCases() > Limit::SwitchCases)
    return;
  mergeRepeatedEdges(Switch);

  IRBuilder<> B(&Switch);
  Type *Selector = B.getIntNTy(isNativeWidth(Bits) ? Bits
                               : Bits < 32         ? 32
                                                   : 64);
  SmallVector<Value *> Arguments{B.CreateZExt(Switch.getCondition(), Selector)};
  for (auto Case : Switch.cases())
    Arguments.push_back(B.CreateZExt(Case.getCaseValue(), Selector));
  FunctionCallee Marker = Switch.getModule()->getOrInsertFunction(
      SwitchMarker, FunctionType::get(B.getPtrTy(), /*isVarArg=*/true));
  IndirectBrInst *Branch = B.CreateIndirectBr(B.CreateCall(Marker, Arguments));
  for (BasicBlock *To : successors(&Switch))
    Branch->addDestination(To);
  Branch->copyMetadata(Switch, LLVMContext::MD_loop);
  for (StringRef Kind : ConstructKinds)
    Branch->setMetadata(Kind, Switch.getMetadata(Kind));
  Branch->setMetadata(BranchHintKind, Switch.getMetadata(BranchHintKind));
  Switch.eraseFromParent();
}

/// The hints of a loop go before its header's branch, which a switch is not.
static void splitSwitchHeaders(BasicBlock &Latch) {
  for (BasicBlock *Header : to_vector(successors(&Latch)))
    if (isa<SwitchInst>(Header->getTerminator()))
      SplitBlock(Header, Header->getTerminator());
}

void SPIRV::prepareControlFlow(Function &F, const Environment &Env) {
  if (!Env.IsStructured)
    for (BasicBlock &Block : F)
      if (Block.getTerminator()->hasMetadata(LLVMContext::MD_loop))
        splitSwitchHeaders(Block);
  for (BasicBlock &Block : F) {
    Instruction *End = Block.getTerminator();
    if (auto *Switch = dyn_cast<SwitchInst>(End))
      hideSwitch(*Switch);
    // SPIR-V 1.6 forbids a conditional branch with one target.
    else if (End->getNumSuccessors() == 2 &&
             End->getSuccessor(0) == End->getSuccessor(1))
      ConstantFoldTerminator(&Block);
  }
}
