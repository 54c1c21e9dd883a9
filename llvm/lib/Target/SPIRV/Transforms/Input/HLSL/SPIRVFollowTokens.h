//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVFOLLOWTOKENS_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVFOLLOWTOKENS_H

#include "llvm/IR/PassManager.h"

namespace llvm::SPIRV {

/// Puts a wave operation into the loop whose token it has, before the optimiser
/// gets to loops. It would delete one that only decides which threads meet.
struct KeepWavesInLoopsPass : PassInfoMixin<KeepWavesInLoopsPass> {
  static PreservedAnalyses run(Function &F, FunctionAnalysisManager &);
  static bool isRequired() { return true; }
};

/// Removes the token of a loop that has been unrolled, which LLVM's verifier
/// would refuse.
struct DropUnrolledTokensPass : PassInfoMixin<DropUnrolledTokensPass> {
  static PreservedAnalyses run(Function &F, FunctionAnalysisManager &Analyses);
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVFOLLOWTOKENS_H
