//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Utils/SPIRVCallGraph.h"
#include "Mapping/SPIRVKernels.h"
#include "Target/SPIRVDiagnostics.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::SPIRV;

SmallVector<CallInst *> SPIRV::findCalls(Function &F) {
  SmallVector<CallInst *> Calls;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallInst>(&I))
      if (Function *Callee = Call->getCalledFunction();
          Callee && !Callee->isDeclaration())
        Calls.push_back(Call);
  return Calls;
}

SmallVector<Function *> SPIRV::sortBottomUp(Module &M) {
  SmallVector<Function *> Sorted;
  // The chain of calls, with those of each function that are yet to be
  // followed.
  SmallVector<std::pair<Function *, SmallVector<CallInst *>>> Chain;
  SmallPtrSet<Function *, 16> Seen, InChain;
  auto Enter = [&](Function *F) {
    if (!Seen.insert(F).second)
      return;
    InChain.insert(F);
    Chain.emplace_back(F, findCalls(*F));
  };
  for (Function &Kernel : make_filter_range(M, isCalledFromOutside)) {
    Enter(&Kernel);
    while (!Chain.empty()) {
      auto &[Caller, Calls] = Chain.back();
      if (Calls.empty()) {
        Sorted.push_back(Caller);
        InChain.erase(Caller);
        Chain.pop_back();
        continue;
      }
      CallInst *Call = Calls.pop_back_val();
      Function *Callee = Call->getCalledFunction();
      if (InChain.contains(Callee))
        reportError(*Call, "Vulkan has no recursion, as in this call of '" +
                               Callee->getName() + "'");
      Enter(Callee);
    }
  }
  return Sorted;
}

DenseMap<const Function *, unsigned> SPIRV::findCallDepths(Module &M) {
  DenseMap<const Function *, unsigned> Depths;
  SmallVector<Function *> Sorted = sortBottomUp(M);
  for (Function *F : reverse(Sorted)) {
    unsigned Own = Depths.try_emplace(F, 1).first->second;
    for (CallInst *Call : findCalls(*F)) {
      unsigned &Depth = Depths[Call->getCalledFunction()];
      Depth = std::max(Depth, Own + 1);
    }
  }
  return Depths;
}

DenseMap<const Function *, Function *> SPIRV::findSoleKernels(Module &M) {
  DenseMap<const Function *, Function *> Kernels;
  SmallVector<Function *> Sorted = sortBottomUp(M);
  for (Function *F : reverse(Sorted)) {
    Function *Own = Kernels.try_emplace(F, F).first->second;
    for (CallInst *Call : findCalls(*F)) {
      Function *&Kernel =
          Kernels.try_emplace(Call->getCalledFunction(), Own).first->second;
      if (Kernel != Own)
        Kernel = nullptr;
    }
  }
  return Kernels;
}
