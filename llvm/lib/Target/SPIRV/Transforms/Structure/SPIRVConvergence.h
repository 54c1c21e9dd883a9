//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the barriers and group operations, which invocations must reach
/// together. LLVM's attribute will not do: Clang puts it on every function.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_STRUCTURE_SPIRVCONVERGENCE_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_STRUCTURE_SPIRVCONVERGENCE_H

namespace llvm {
class BasicBlock;
} // namespace llvm

namespace llvm::SPIRV {

/// Whether \p Block may run a barrier or a group operation, itself or in a
/// callee that markConvergent has seen.
bool isConvergent(const BasicBlock &Block);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_STRUCTURE_SPIRVCONVERGENCE_H
