//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Vulkan/SPIRVCallGraph.h"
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
  DenseMap<Function *, bool> IsSorted;
  SmallVector<std::pair<Function *, SmallVector<CallInst *>>> Stack;
  auto Enter = [&](Function *F) {
    auto [Entry, IsNew] = IsSorted.try_emplace(F, false);
    if (IsNew)
      Stack.emplace_back(F, findCalls(*F));
    return IsNew || Entry->second;
  };
  for (Function &Kernel : make_filter_range(M, isKernel)) {
    for (Enter(&Kernel); !Stack.empty();) {
      if (Stack.back().second.empty()) {
        Sorted.push_back(Stack.pop_back_val().first);
        IsSorted[Sorted.back()] = true;
      } else if (CallInst *Call = Stack.back().second.pop_back_val();
                 !Enter(Call->getCalledFunction())) {
        reportError(*Call, "Vulkan has no recursion, as in this call of '" +
                               Call->getCalledFunction()->getName() + "'");
      }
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
