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

using namespace llvm;

static bool isWeakBody(const Function &F) {
  return F.isInterposable() && F.getName().starts_with("__clang_ocl_kern_imp_");
}

/// Keeps a kernel from inlining its body, the only export that it calls so far.
/// Nothing may inline the body of a weak kernel, which the linker may replace.
void clang::shareKernelBodies(Module &M) {
  for (Function &F : M) {
    if (F.isDeclaration() || F.isDiscardableIfUnused())
      continue;
    for (User *U : F.users())
      if (auto *Call = dyn_cast<CallInst>(U);
          Call &&
          (Call->getFunction()->hasKernelCallingConv() || isWeakBody(F)))
        Call->setIsNoInline();
  }
}
