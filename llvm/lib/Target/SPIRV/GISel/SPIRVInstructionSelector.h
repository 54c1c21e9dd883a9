//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Selects target instructions. Types are settled and registers have one class,
/// so most instructions only change their opcode.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVINSTRUCTIONSELECTOR_H
#define LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVINSTRUCTIONSELECTOR_H

#include "GISel/SPIRVTypedBuilder.h"
#include "llvm/CodeGen/GlobalISel/InstructionSelector.h"

namespace llvm {

class SPIRVInstructionSelector : public InstructionSelector {
public:
  bool select(MachineInstr &MI) override;
  void setupGeneratedPerFunctionState(MachineFunction &MF) override;

private:
  Type *getType(const MachineOperand &Operand) const {
    return Info->getType(Operand.getReg());
  }
  /// Changes the opcode of \p MI, which keeps its operands.
  MachineInstrBuilder rename(MachineInstr &MI, unsigned Opcode);
  /// Puts an instruction in place of \p MI, with its result and the operands at
  /// the indices \p Kept.
  MachineInstrBuilder replace(MachineInstr &MI, unsigned Opcode,
                              ArrayRef<unsigned> Kept = {});
  ConstantInt *getWord(SPIRV::Word Value) const;

  bool selectGeneric(MachineInstr &MI);
  void selectExtended(MachineInstr &MI, SPIRV::Word Instruction);
  void selectConstant(MachineInstr &MI);
  void selectBitcast(MachineInstr &MI);
  void selectLogic(MachineInstr &MI);
  void selectComparison(MachineInstr &MI);
  void selectBranch(MachineInstr &MI);
  void selectSwitch(MachineInstr &MI);

  // SPIRVSelectVectors.cpp
  bool selectScaling(MachineInstr &MI);
  void construct(MachineInstr &MI, ArrayRef<Register> Lanes);
  void selectBuildVector(MachineInstr &MI);
  bool selectConstruction(MachineInstr &MI);
  void selectLane(MachineInstr &MI);
  void selectShuffle(MachineInstr &MI);

  // SPIRVSelectMemory.cpp
  void selectVariable(MachineInstr &MI);
  void selectGlobal(MachineInstr &MI);
  void selectAddressSpaceCast(MachineInstr &MI);
  void convertResult(MachineInstr &MI, unsigned Opcode, Type *From);
  bool needsSigns(const MachineInstr &MI) const;
  void signAccess(MachineInstr &MI);
  void selectLoadStore(MachineInstr &MI);
  void selectCopyMemory(MachineInstr &MI);
  bool selectAtomic(MachineInstr &MI);
  void selectFence(MachineInstr &MI);

  MachineIRBuilder B;
  MachineRegisterInfo *MRI = nullptr;
  SPIRVFunctionInfo *Info = nullptr;
  const SPIRV::Environment *Env = nullptr;
  /// By frame index, for debug information.
  DenseMap<int, const MachineFunction::VariableDbgInfo *> SourceVariables;
};

} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVINSTRUCTIONSELECTOR_H
