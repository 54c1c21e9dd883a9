//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The part of the selector that builds vectors and moves their lanes.
///
//===----------------------------------------------------------------------===//

#include "GISel/SPIRVInstructionSelector.h"
#include "GISel/SPIRVOperations.h"
#include "MCTargetDesc/SPIRVMCTargetDesc.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The scalar that is in all the lanes of \p Vector, as IR spreads one.
static Register findSplat(Register Vector, const MachineRegisterInfo &MRI) {
  auto *Shuffle = dyn_cast<GShuffleVector>(MRI.getVRegDef(Vector));
  if (!Shuffle ||
      !all_of(Shuffle->getMask(), [](int Lane) { return Lane == 0; }))
    return {};
  auto *Insert =
      dyn_cast<GInsertVectorElement>(MRI.getVRegDef(Shuffle->getSrc1Reg()));
  return Insert && getIConstantVRegSExtVal(Insert->getIndexReg(), MRI) == 0
             ? Insert->getElementReg()
             : Register();
}

bool SPIRVInstructionSelector::selectScaling(MachineInstr &MI) {
  // Only OpFMul can be decorated with fast-math flags.
  if (MI.getOpcode() != G_FMUL || MI.getFlag(MachineInstr::FmNoNans) ||
      MI.getFlag(MachineInstr::FmNsz))
    return false;
  for (unsigned Side : {2, 1}) {
    if (Register Scalar = findSplat(MI.getOperand(Side).getReg(), *MRI)) {
      replace(MI, OpVectorTimesScalar, {3 - Side}).addUse(Scalar);
      return true;
    }
  }
  return false;
}

/// The lanes of the vector that a chain of insertions ends in, if these set
/// them all.
static SmallVector<Register> findInsertedLanes(const MachineInstr &Last,
                                               const MachineRegisterInfo &MRI) {
  SmallVector<Register> Lanes(
      MRI.getType(Last.getOperand(0).getReg()).getNumElements());
  const auto *Insert = dyn_cast<GInsertVectorElement>(&Last);
  for (size_t Left = Lanes.size(); Left != 0; --Left) {
    std::optional<APInt> Index =
        Insert ? getIConstantVRegVal(Insert->getIndexReg(), MRI) : std::nullopt;
    if (!Index || Index->uge(Lanes.size()) || Lanes[Index->getZExtValue()])
      return {};
    Lanes[Index->getZExtValue()] = Insert->getElementReg();
    Insert =
        dyn_cast<GInsertVectorElement>(MRI.getVRegDef(Insert->getVectorReg()));
  }
  return Lanes;
}

/// Intel's GPU compiler puts a construction where a phi first names it, which
/// in a loop is before its lanes. So a phi gets an insertion instead.
void SPIRVInstructionSelector::construct(MachineInstr &MI,
                                         ArrayRef<Register> Lanes) {
  bool Inserts = Env->has(FeatureInsertLanes) && !Env->IsShader &&
                 any_of(MRI->use_instructions(MI.getOperand(0).getReg()),
                        [](const MachineInstr &User) { return User.isPHI(); });
  B.setInstrAndDebugLoc(MI);
  auto Construct = Inserts ? TypedBuilder(B).build(OpCompositeConstruct,
                                                   getType(MI.getOperand(0)))
                           : replace(MI, OpCompositeConstruct);
  for (Register Lane : Lanes)
    Construct.addUse(Lane);
  if (Inserts)
    replace(MI, OpCompositeInsert)
        .addUse(Lanes.front())
        .addUse(Construct.getReg(0))
        .addImm(0);
}

void SPIRVInstructionSelector::selectBuildVector(MachineInstr &MI) {
  if (isConstant(MI, *MRI))
    rename(MI, OpConstantComposite);
  else
    construct(MI, map_to_vector(MI.uses(), [](const MachineOperand &Lane) {
                return Lane.getReg();
              }));
}

/// IR builds a vector lane by lane, or as a shuffle of its first.
bool SPIRVInstructionSelector::selectConstruction(MachineInstr &MI) {
  SmallVector<Register> Lanes;
  if (MI.getOpcode() == G_INSERT_VECTOR_ELT)
    Lanes = findInsertedLanes(MI, *MRI);
  else if (Register Scalar = findSplat(MI.getOperand(0).getReg(), *MRI))
    Lanes.assign(getNumParts(getType(MI.getOperand(0))), Scalar);
  if (Lanes.empty())
    return false;
  construct(MI, Lanes);
  return true;
}

void SPIRVInstructionSelector::selectLane(MachineInstr &MI) {
  bool IsInsert = MI.getOpcode() == G_INSERT_VECTOR_ELT;
  std::optional<APInt> Index =
      getIConstantVRegVal(MI.getOperand(IsInsert ? 3 : 2).getReg(), *MRI);
  if (!Index)
    rename(MI, IsInsert ? OpVectorInsertDynamic : OpVectorExtractDynamic);
  else if (Index->uge(getNumParts(getType(MI.getOperand(1)))))
    replace(MI, OpUndef);
  else if (IsInsert)
    replace(MI, OpCompositeInsert, {2, 1}).addImm(Index->getZExtValue());
  else
    replace(MI, OpCompositeExtract, {1}).addImm(Index->getZExtValue());
}

void SPIRVInstructionSelector::selectShuffle(MachineInstr &MI) {
  ArrayRef<int> Mask = MI.getOperand(3).getShuffleMask();
  auto Shuffle = replace(MI, OpVectorShuffle, {1, 2});
  // Both spell an undefined lane as all ones.
  for (int Lane : Mask)
    Shuffle.addImm(Word(Lane));
}
