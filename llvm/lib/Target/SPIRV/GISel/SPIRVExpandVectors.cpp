//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Expands operations on the lanes of a vector, without a stack slot.
///
//===----------------------------------------------------------------------===//

#include "GISel/SPIRVExpansions.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace llvm;
using namespace llvm::SPIRV;

SmallVector<Register> SPIRV::splitInto(MachineIRBuilder &B, LLT Piece,
                                       Register Value) {
  if (B.getMRI()->getType(Value) == Piece)
    return {Value};
  SmallVector<Register> Pieces;
  for (const MachineOperand &Def : B.buildUnmerge(Piece, Value)->defs())
    Pieces.push_back(Def.getReg());
  return Pieces;
}

void SPIRV::joinInto(MachineIRBuilder &B, Register Result,
                     ArrayRef<Register> Pieces) {
  if (Pieces.size() == 1)
    B.buildCopy(Result, Pieces.front());
  else
    B.buildMergeLikeInstr(Result, Pieces);
}

static SmallVector<Register> getLanes(MachineIRBuilder &B, Register Vector) {
  return splitInto(B, B.getMRI()->getType(Vector).getScalarType(), Vector);
}

/// \p IfChosen if \p Index is \p Lane, else \p Otherwise.
static Register chooseLane(MachineIRBuilder &B, Register Index, unsigned Lane,
                           Register IfChosen, Register Otherwise) {
  MachineRegisterInfo &MRI = *B.getMRI();
  if (std::optional<APInt> Known = getIConstantVRegVal(Index, MRI))
    return *Known == Lane ? IfChosen : Otherwise;
  auto IsChosen = B.buildICmp(CmpInst::ICMP_EQ, LLT::scalar(1), Index,
                              B.buildConstant(MRI.getType(Index), Lane));
  return B.buildSelect(MRI.getType(IfChosen), IsChosen, IfChosen, Otherwise)
      .getReg(0);
}

void SPIRV::expandScalarCondition(MachineIRBuilder &B, MachineInstr &MI) {
  auto [Result, Condition, IfTrue, IfFalse] = MI.getFirst4Regs();
  LLT Mask = B.getMRI()->getType(Result).changeElementSize(1);
  B.buildSelect(Result, B.buildSplatBuildVector(Mask, Condition), IfTrue,
                IfFalse);
}

void SPIRV::expandExtractElement(MachineIRBuilder &B, MachineInstr &MI) {
  auto [Result, Vector, Index] = MI.getFirst3Regs();
  SmallVector<Register> Lanes = getLanes(B, Vector);
  Register Chosen = Lanes.front();
  for (unsigned I : seq<unsigned>(1, Lanes.size()))
    Chosen = chooseLane(B, Index, I, Lanes[I], Chosen);
  B.buildCopy(Result, Chosen);
}

/// The Legalizer meets the last insertion of a chain first. Taking those before
/// it along saves splitting and joining the vector for each.
void SPIRV::expandInsertElement(MachineIRBuilder &B, MachineInstr &MI) {
  MachineRegisterInfo &MRI = *B.getMRI();
  auto [Result, Vector, Element, Index] = MI.getFirst4Regs();
  SmallDenseMap<uint64_t, Register> Earlier;
  while (auto *Insert =
             dyn_cast<GInsertVectorElement>(MRI.getVRegDef(Vector))) {
    std::optional<APInt> Lane = getIConstantVRegVal(Insert->getIndexReg(), MRI);
    if (!Lane || !MRI.hasOneNonDBGUse(Vector))
      break;
    Earlier.try_emplace(Lane->getLimitedValue(UINT32_MAX),
                        Insert->getElementReg());
    Vector = Insert->getVectorReg();
  }

  SmallVector<Register> Lanes = getLanes(B, Vector);
  for (auto [I, Lane] : enumerate(Lanes))
    Lane = chooseLane(B, Index, I, Element, Earlier.lookup_or(I, Lane));
  joinInto(B, Result, Lanes);
}

void SPIRV::expandShuffle(MachineIRBuilder &B, MachineInstr &MI) {
  auto [Result, First, Second] = MI.getFirst3Regs();
  SmallVector<Register> Sources = getLanes(B, First), Lanes;
  Sources.append(getLanes(B, Second));
  Register Undef = B.buildUndef(B.getMRI()->getType(Sources[0])).getReg(0);
  for (int Index : MI.getOperand(3).getShuffleMask())
    Lanes.push_back(Index < 0 ? Undef : Sources[Index]);
  joinInto(B, Result, Lanes);
}

void SPIRV::expandReduction(MachineIRBuilder &B, MachineInstr &MI) {
  unsigned Step;
  if (auto *Reduction = dyn_cast<GVecReduce>(&MI))
    Step = Reduction->getScalarOpcForReduction();
  else if (MI.getOpcode() == TargetOpcode::G_VECREDUCE_SEQ_FADD)
    Step = TargetOpcode::G_FADD;
  else
    Step = TargetOpcode::G_FMUL;

  // An ordered reduction has its first value before the vector.
  SmallVector<Register> Values;
  for (const MachineOperand &Operand : MI.uses())
    Values.append(getLanes(B, Operand.getReg()));
  Register Result = MI.getOperand(0).getReg(), Total = Values.front();
  for (Register Value : drop_begin(Values))
    Total = B.buildInstr(Step, {B.getMRI()->getType(Result)}, {Total, Value},
                         MI.getFlags())
                .getReg(0);
  B.buildCopy(Result, Total);
}
