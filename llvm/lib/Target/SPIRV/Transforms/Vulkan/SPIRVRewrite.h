//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds and replaces what a shader cannot have.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_VULKAN_SPIRVREWRITE_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_VULKAN_SPIRVREWRITE_H

#include "Mapping/SPIRVInstructionCall.h"
#include "llvm/IR/IRBuilder.h"

namespace llvm::SPIRV {

/// Call lowering reports a call that lacks some.
bool hasOperands(const CallInst &Call, const InstructionInfo &Info);

struct InstructionSite {
  CallInst *Call;
  const InstructionInfo *Info;
};

/// The calls of those instructions of \p Set, by default the core, that
/// \p Matches. The last in a block comes first, as it is the cheapest to split
/// the block at.
SmallVector<InstructionSite>
findInstructionCalls(Module &M,
                     function_ref<bool(const InstructionInfo &)> Matches,
                     StringRef Set = "");

/// Puts \p Result, unless it is null, in the place of \p I.
void replaceAndErase(Instruction &I, Value *Result);

/// In each function that uses \p Variable, puts in its place what \p Build
/// makes at the function's start. It is told of one user.
void replaceInEachFunction(
    GlobalVariable &Variable,
    function_ref<Value *(IRBuilder<> &, Instruction &)> Build);

/// Erases \p Global, and leaves poison to whatever still refers to it.
void eraseGlobal(GlobalObject &Global);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_VULKAN_SPIRVREWRITE_H
