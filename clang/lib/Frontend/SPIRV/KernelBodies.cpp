//===- KernelBodies.cpp - Keep one copy of each kernel's body -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "KernelBodies.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace {

/// Before any inlining, the only export that a kernel calls is its own body.
struct ShareKernelBodiesPass : PassInfoMixin<ShareKernelBodiesPass> {
  static PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    for (Function &F : M) {
      if (F.isDeclaration() || !F.hasExternalLinkage())
        continue;
      for (User *U : F.users())
        if (auto *Call = dyn_cast<CallInst>(U);
            Call && Call->getFunction()->hasKernelCallingConv())
          Call->setIsNoInline();
    }
    return PreservedAnalyses::all();
  }
};

} // namespace

void clang::shareKernelBodies(PassBuilder &Builder) {
  Builder.registerPipelineStartEPCallback(
      [](ModulePassManager &Passes, OptimizationLevel) {
        Passes.addPass(ShareKernelBodiesPass());
      });
}
