//===- HandleBits.cpp - Reach the bits of a handle through memory ---------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "HandleBits.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

/// The accesses are volatile, or the optimiser would bring the cast back.
static Value *reinterpret(Value *From, Type *To, Instruction &Before) {
  BasicBlock &Entry = Before.getFunction()->getEntryBlock();
  IRBuilder<> B(&Entry, Entry.begin());
  Value *Slot = B.CreateAlloca(To->isTargetExtTy() ? To : From->getType());
  B.SetInsertPoint(&Before);
  B.CreateStore(From, Slot, /*isVolatile=*/true);
  return B.CreateLoad(To, Slot, /*isVolatile=*/true);
}

static bool repair(Use &Operand) {
  Type *Ty = Operand->getType();
  if (!Ty->isTargetExtTy())
    return false;
  Value *Old = Operand;
  auto *User = cast<Instruction>(Operand.getUser());
  if (auto *Cast = dyn_cast<ConstantExpr>(Old); Cast && Cast->isCast()) {
    auto *Phi = dyn_cast<PHINode>(User);
    Operand = reinterpret(Cast->getOperand(0), Ty,
                          Phi ? *Phi->getIncomingBlock(Operand)->getTerminator()
                              : *User);
  }
  if (isa<ICmpInst>(User))
    Operand = reinterpret(
        Operand, User->getDataLayout().getIntPtrType(Ty->getContext()), *User);
  return Operand != Old;
}

namespace {

struct HandleBitsPass : PassInfoMixin<HandleBitsPass> {
  static PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    bool Changed = false;
    for (Function &F : M)
      for (Instruction &I : instructions(F))
        for (Use &Operand : I.operands())
          Changed |= repair(Operand);
    return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }
};

} // namespace

void clang::passHandleBitsThroughMemory(PassBuilder &Builder) {
  Builder.registerPipelineStartEPCallback(
      [](ModulePassManager &Passes, OptimizationLevel) {
        Passes.addPass(HandleBitsPass());
      });
}
