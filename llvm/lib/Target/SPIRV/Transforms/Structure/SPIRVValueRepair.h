//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Restores SSA form after edges have been sent on detours, so that the code
/// that sends them need not think of values.
///
/// LLVM's SSAUpdater follows every path, also those that a detour's own
/// branches rule out, and so takes quadratic time and leaves needless phis.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_STRUCTURE_SPIRVVALUEREPAIR_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_STRUCTURE_SPIRVVALUEREPAIR_H

namespace llvm {
class DominatorTree;
class Function;
} // namespace llvm

namespace llvm::SPIRV {

/// \p Before is the tree of \p F as it was. The blocks that it knows must still
/// run in the same order, with only new blocks between them, and their phis
/// must still name the old predecessors. Time and output are linear: a value
/// that would need many phis goes through a variable instead.
void repairValues(Function &F, const DominatorTree &Before);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_STRUCTURE_SPIRVVALUEREPAIR_H
