//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Input/HLSL/SPIRVProtectShaders.h"
#include "Transforms/Input/HLSL/SPIRVShaderIntrinsics.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// GetDimensions stores the stride as 64 bits, into a uint.
static void narrowStride(Function &F) {
  if (!F.getName().starts_with("_ZN4hlsl") ||
      !F.getName().contains("13GetDimensionsE"))
    return;
  for (Instruction &I : make_filter_range(instructions(F), IsaPred<StoreInst>))
    if (auto *Stride = dyn_cast<ConstantInt>(I.getOperand(0));
        Stride && Stride->getBitWidth() == 64)
      I.setOperand(
          0, ConstantInt::get(F.getContext(), Stride->getValue().trunc(32)));
}

/// The intrinsics for derivatives claim to be pure, so one would be moved into
/// the branch that uses it, which the thread's neighbours may not take. The
/// call of an instruction stays where it is.
static void pinDerivatives(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (auto *Call = dyn_cast<IntrinsicInst>(&I))
      if (Value *Result = expandDerivative(*Call))
        replaceAndErase(I, Result);
}

PreservedAnalyses ProtectShadersPass::run(Module &M, ModuleAnalysisManager &) {
  for (Function &F : M) {
    narrowStride(F);
    pinDerivatives(F);
  }
  return PreservedAnalyses::none();
}
