//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Most functions hold no atomic, masked access, bfloat or integer of more than
/// 64 bits. One scan finds that out, and saves the scan of each pass that
/// expands one of them.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SPIRVRAREVALUES_H
#define LLVM_LIB_TARGET_SPIRV_SPIRVRAREVALUES_H

#include "llvm/Pass.h"

namespace llvm::SPIRV {

struct RareValueAnalysis : FunctionPass {
  static char ID;
  RareValueAnalysis() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesAll();
  }
  bool runOnFunction(Function &F) override;

  bool IsFound = false;
};

/// Takes \p Expansion, and gives it only the functions that hold a rare value.
FunctionPass *onlyForRareValues(FunctionPass *Expansion);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SPIRVRAREVALUES_H
