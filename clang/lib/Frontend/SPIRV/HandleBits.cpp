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
#include "llvm/IR/Module.h"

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

static void repair(Use &Operand) {
  Type *Ty = Operand->getType();
  if (!Ty->isTargetExtTy())
    return;
  auto *User = cast<Instruction>(Operand.getUser());
  if (auto *Cast = dyn_cast<ConstantExpr>(Operand); Cast && Cast->isCast()) {
    auto *Phi = dyn_cast<PHINode>(User);
    Operand = reinterpret(Cast->getOperand(0), Ty,
                          Phi ? *Phi->getIncomingBlock(Operand)->getTerminator()
                              : *User);
  }
  if (isa<ICmpInst>(User))
    Operand = reinterpret(
        Operand, User->getDataLayout().getIntPtrType(Ty->getContext()), *User);
}

void clang::passHandleBitsThroughMemory(Module &M) {
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      for (Use &Operand : I.operands())
        repair(Operand);
}
