//===- SPIRVLongChoices.h - Chains of choices of variables ------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SROA follows the address of each variable through every select and phi that
// it reaches, which takes quadratic time where a long chain of them chooses
// among many variables. It stops at a freeze. Linear time.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SHADER_SPIRVLONGCHOICES_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SHADER_SPIRVLONGCHOICES_H

namespace llvm {
class Function;
} // namespace llvm

namespace llvm::SPIRV {

/// Freezes the address at intervals along such a chain. Its variables then stay
/// in memory.
void cutLongChoices(Function &F);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SHADER_SPIRVLONGCHOICES_H
