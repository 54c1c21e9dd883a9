//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Mends faults of Clang's IR for HLSL, from which the optimiser would make
/// wrong values. It must run before the optimiser does.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVPROTECTSHADERS_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVPROTECTSHADERS_H

#include "llvm/IR/PassManager.h"

namespace llvm::SPIRV {

/// The backend repeats this one, for IR that no optimiser has seen.
void mendMemberIndices(Module &M);

struct ProtectShadersPass : PassInfoMixin<ProtectShadersPass> {
  static PreservedAnalyses run(Module &M, ModuleAnalysisManager &);
  static bool isRequired() { return true; }
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVPROTECTSHADERS_H
