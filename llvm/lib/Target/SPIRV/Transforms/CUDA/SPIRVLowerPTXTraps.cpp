//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns the inline assembly "trap;" into llvm.trap. That only returns from its
/// function, and the thread must end, so the function is inlined up to the
/// kernel. One scan, and the inlining.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVKernels.h"
#include "Transforms/SPIRVCallers.h"
#include "Transforms/SPIRVTransforms.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool isPTXTrap(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call && Call->isInlineAsm() && Call->getType()->isVoidTy() &&
         cast<InlineAsm>(Call->getCalledOperand())
                 ->getAsmString()
                 .trim(" \t\n;") == "trap";
}

/// Callees come before their callers, so each call is inlined once. Recursion
/// keeps a call, and from that a trap returns.
static void inlineIntoCallers(const FunctionSet &Trapping) {
  FunctionSet Seen;
  SmallVector<Function *> CallersFirst;
  auto Visit = [&](Function *F, auto &VisitNext) -> void {
    if (!Seen.insert(F))
      return;
    for (CallInst *Call : getCalls(*F))
      VisitNext(Call->getFunction(), VisitNext);
    CallersFirst.push_back(F);
  };
  for (Function *F : Trapping)
    Visit(F, Visit);

  for (Function *F : reverse(CallersFirst)) {
    for (CallInst *Call : getCalls(*F)) {
      InlineFunctionInfo Info;
      if (Call->getFunction() != F)
        InlineFunction(*Call, Info, /*MergeAttributes=*/false,
                       /*CalleeAAR=*/nullptr, /*InsertLifetime=*/false);
    }
    if (F->hasLocalLinkage() && F->use_empty() && !isKernel(*F))
      F->eraseFromParent();
  }
}

void SPIRV::lowerPTXTraps(Module &M, const Environment &) {
  SmallVector<Instruction *> Traps;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (isPTXTrap(I))
        Traps.push_back(&I);

  FunctionSet Trapping;
  for (Instruction *Trap : Traps) {
    Trapping.insert(Trap->getFunction());
    IRBuilder<>(Trap).CreateIntrinsic(Intrinsic::trap, {});
    Trap->eraseFromParent();
  }
  inlineIntoCallers(Trapping);
}
