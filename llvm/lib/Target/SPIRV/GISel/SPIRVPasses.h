//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The passes over machine IR, in the order in which they run. All come between
/// the Legalizer and InstructionSelect.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVPASSES_H
#define LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVPASSES_H

namespace llvm {
class MachineFunction;
} // namespace llvm

namespace llvm::SPIRV {

void layOutBlocks(MachineFunction &MF);
void resolveArtifacts(MachineFunction &MF);
void lowerAddresses(MachineFunction &MF);
void assignTypes(MachineFunction &MF);

/// Reports an error unless \p MF is as its last finished stage must leave it.
void verifyStage(MachineFunction &MF);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVPASSES_H
