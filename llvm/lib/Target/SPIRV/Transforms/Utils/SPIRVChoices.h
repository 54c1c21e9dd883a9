//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// For an operand that SPIR-V wants to know at compile time, but that the
/// program chooses at run time.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_UTILS_SPIRVCHOICES_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_UTILS_SPIRVCHOICES_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/IR/Instruction.h"

namespace llvm::SPIRV {

/// Runs a copy of \p I in its place if \p Condition holds, and returns the
/// copy.
Instruction &cloneIf(Instruction &I, Value *Condition);

/// Gives the value that another is as good as, such as a pointer's base.
using SeeThrough = function_ref<Value *(Value *)>;

/// The defined values that phis and selects may hand on as \p Chosen.
SmallVector<Value *> findChoices(Value *Chosen, SeeThrough Skip = nullptr);

/// Makes the same choice among the i32 that \p Mirror gives for each. Null is
/// 0.
Value *mirrorChoices(Value *Chosen, function_ref<Value *(Value *)> Mirror,
                     SeeThrough Skip = nullptr);

/// The same for constants.
Value *numberChoices(Value *Chosen, function_ref<uint32_t(Value *)> Number);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_UTILS_SPIRVCHOICES_H
