//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GISel/SPIRVInstructionSelector.h"
#include "GISel/SPIRVOperations.h"
#include "Target/SPIRVDiagnostics.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

using namespace llvm;
using namespace llvm::SPIRV;

void SPIRVInstructionSelector::setupGeneratedPerFunctionState(
    MachineFunction &MF) {
  B.setMF(MF);
  MRI = &MF.getRegInfo();
  Info = MF.getInfo<SPIRVFunctionInfo>();
  Env = &getEnvironment(MF);
  SourceVariables.clear();
  for (const auto &Source : MF.getInStackSlotVariableDbgInfo())
    SourceVariables[Source.getStackSlot()] = &Source;
}

MachineInstrBuilder SPIRVInstructionSelector::rename(MachineInstr &MI,
                                                     unsigned Opcode) {
  MI.setDesc(B.getTII().get(Opcode));
  return {*MF, MI};
}

MachineInstrBuilder SPIRVInstructionSelector::replace(MachineInstr &MI,
                                                      unsigned Opcode,
                                                      ArrayRef<unsigned> Kept) {
  SmallVector<MachineOperand, 4> Operands;
  for (unsigned Index : Kept)
    Operands.push_back(MI.getOperand(Index));
  for (unsigned Results = MI.getDesc().getNumDefs();
       MI.getNumOperands() != Results;)
    MI.removeOperand(MI.getNumOperands() - 1);
  return rename(MI, Opcode).add(Operands);
}

ConstantInt *SPIRVInstructionSelector::getWord(Word Value) const {
  return ConstantInt::get(Type::getInt32Ty(MF->getFunction().getContext()),
                          Value);
}

static void addNumber(MachineInstrBuilder MIB, const APInt &Value) {
  SmallVector<Word, 2> Words;
  appendNumber(Words, Value.getZExtValue(), Value.getBitWidth());
  for (Word Literal : Words)
    MIB.addImm(Literal);
}

void SPIRVInstructionSelector::selectConstant(MachineInstr &MI) {
  const MachineOperand &Literal = MI.getOperand(1);
  APInt Bits = Literal.isCImm()
                   ? Literal.getCImm()->getValue()
                   : Literal.getFPImm()->getValue().bitcastToAPInt();
  Type *Ty = getType(MI.getOperand(0));
  if (Ty->isIntegerTy(1))
    replace(MI, Bits.isZero() ? OpConstantFalse : OpConstantTrue);
  else if (isPointer(Ty) || isHandle(Ty))
    replace(MI, OpConstantNull);
  else
    addNumber(replace(MI, OpConstant), Bits);
}

void SPIRVInstructionSelector::selectExtended(MachineInstr &MI,
                                              Word Instruction) {
  SmallVector<MachineOperand, 3> Arguments(MI.uses());
  replace(MI, OpExtInst)
      .addExternalSymbol(Env->Library.data())
      .addImm(Instruction)
      .add(Arguments);
}

/// SPIRV-Cross cannot translate a bitcast between a double and its words.
void SPIRVInstructionSelector::selectBitcast(MachineInstr &MI) {
  Type *To = getType(MI.getOperand(0)), *From = getType(MI.getOperand(1));
  if (Env->IsShader && To->isDoubleTy() && From->isIntOrIntVectorTy(32))
    selectExtended(MI, GLSL::PackDouble2x32);
  else if (Env->IsShader && From->isDoubleTy() && To->isIntOrIntVectorTy(32))
    selectExtended(MI, GLSL::UnpackDouble2x32);
  else
    rename(MI, OpBitcast);
}

void SPIRVInstructionSelector::selectLogic(MachineInstr &MI) {
  bool IsBool = getType(MI.getOperand(0))->isIntOrIntVectorTy(1);
  if (MI.getOpcode() == G_AND)
    rename(MI, IsBool ? OpLogicalAnd : OpBitwiseAnd);
  else if (MI.getOpcode() == G_OR)
    rename(MI, IsBool ? OpLogicalOr : OpBitwiseOr);
  else if (isAllOnesOrAllOnesSplat(*MRI->getVRegDef(MI.getOperand(2).getReg()),
                                   *MRI))
    replace(MI, IsBool ? OpLogicalNot : OpNot, {1});
  else
    rename(MI, IsBool ? OpLogicalNotEqual : OpBitwiseXor);
}

static unsigned getComparison(unsigned Predicate) {
  // In the order of CmpInst::Predicate.
  static constexpr uint16_t Floats[] = {OpFOrdEqual,
                                        OpFOrdGreaterThan,
                                        OpFOrdGreaterThanEqual,
                                        OpFOrdLessThan,
                                        OpFOrdLessThanEqual,
                                        OpFOrdNotEqual,
                                        OpOrdered,
                                        OpUnordered,
                                        OpFUnordEqual,
                                        OpFUnordGreaterThan,
                                        OpFUnordGreaterThanEqual,
                                        OpFUnordLessThan,
                                        OpFUnordLessThanEqual,
                                        OpFUnordNotEqual};
  static constexpr uint16_t Integers[] = {
      OpIEqual,    OpINotEqual,      OpUGreaterThan, OpUGreaterThanEqual,
      OpULessThan, OpULessThanEqual, OpSGreaterThan, OpSGreaterThanEqual,
      OpSLessThan, OpSLessThanEqual};
  return Predicate >= CmpInst::ICMP_EQ ? Integers[Predicate - CmpInst::ICMP_EQ]
                                       : Floats[Predicate - CmpInst::FCMP_OEQ];
}

void SPIRVInstructionSelector::selectComparison(MachineInstr &MI) {
  unsigned Opcode = getComparison(MI.getOperand(1).getPredicate());
  MI.removeOperand(1);
  if (!Env->IsShader ||
      !is_contained({OpOrdered, OpUnordered, OpFOrdNotEqual}, Opcode) ||
      (Opcode == OpFOrdNotEqual && MI.getFlag(MachineInstr::FmNoNans))) {
    rename(MI, Opcode);
    return;
  }
  B.setInstrAndDebugLoc(MI);
  Register Left = MI.getOperand(1).getReg(), Right = MI.getOperand(2).getReg();
  auto Test = [&](unsigned Relation, Register First, Register Second) {
    return TypedBuilder(B)
        .build(Relation, getType(MI.getOperand(0)))
        .addUse(First)
        .addUse(Second)
        .getReg(0);
  };
  // SPIRV-Cross spells the first as !=, which is true for a NaN. Only kernels
  // have the other two, and a NaN alone differs from itself.
  bool IsPair = Opcode == OpFOrdNotEqual;
  unsigned Relation = IsPair                ? OpFOrdLessThan
                      : Opcode == OpOrdered ? OpFOrdEqual
                                            : OpFUnordNotEqual;
  MI.getOperand(1).setReg(Test(Relation, Left, IsPair ? Right : Left));
  MI.getOperand(2).setReg(Test(Relation, Right, IsPair ? Left : Right));
  rename(MI, Opcode == OpOrdered ? OpLogicalAnd : OpLogicalOr);
}

void SPIRVInstructionSelector::selectBranch(MachineInstr &MI) {
  MachineInstr *Conditional = MI.getPrevNode();
  if (!Conditional || Conditional->getOpcode() != G_BRCOND) {
    rename(MI, OpBranch);
    return;
  }
  rename(*Conditional, OpBranchConditional).addMBB(MI.getOperand(0).getMBB());
  MI.eraseFromParent();
}

void SPIRVInstructionSelector::selectSwitch(MachineInstr &MI) {
  SmallDenseMap<const BasicBlock *, MachineBasicBlock *> Blocks;
  for (MachineBasicBlock *Successor : MI.getParent()->successors())
    Blocks[Successor->getBasicBlock()] = Successor;
  const auto &Branch =
      cast<IndirectBrInst>(*MI.getParent()->getBasicBlock()->getTerminator());
  const auto &Marker = cast<CallInst>(*Branch.getAddress());

  Register Selector =
      MRI->getVRegDef(MI.getOperand(0).getReg())->getOperand(1).getReg();
  auto Switch = replace(MI, OpSwitch).addUse(Selector);
  for (unsigned I : seq(Branch.getNumDestinations())) {
    if (I != 0)
      addNumber(Switch, cast<ConstantInt>(Marker.getArgOperand(I))->getValue());
    Switch.addMBB(Blocks[Branch.getDestination(I)]);
  }
}

bool SPIRVInstructionSelector::selectGeneric(MachineInstr &MI) {
  if (selectScaling(MI))
    return true;
  if (Operation Op = getOperation(MI.getOpcode()); Op.Opcode) {
    if (MI.getOpcode() == G_CTPOP && !Env->hasOpenCLLibrary())
      rename(MI, OpBitCount);
    else if (Op.Opcode == OpExtInst)
      selectExtended(MI, Env->hasOpenCLLibrary() ? Op.InOpenCL : Op.InGLSL);
    else
      rename(MI, Op.Opcode);
    return true;
  }

  switch (MI.getOpcode()) {
  case G_CONSTANT:
  case G_FCONSTANT:
    selectConstant(MI);
    break;
  case G_IMPLICIT_DEF:
    rename(MI, OpUndef);
    break;
  case G_AND:
  case G_OR:
  case G_XOR:
    selectLogic(MI);
    break;
  case G_ICMP:
  case G_FCMP:
    selectComparison(MI);
    break;
  case G_SELECT:
    rename(MI, OpSelect);
    break;
  case G_BITCAST:
    selectBitcast(MI);
    break;

  case G_BUILD_VECTOR:
    selectBuildVector(MI);
    break;
  case G_EXTRACT_VECTOR_ELT:
    selectLane(MI);
    break;
  case G_INSERT_VECTOR_ELT:
    if (!selectConstruction(MI))
      selectLane(MI);
    break;
  case G_SHUFFLE_VECTOR:
    if (!selectConstruction(MI))
      selectShuffle(MI);
    break;

  case G_PHI:
    // The generic opcode, so that LLVM goes on knowing it for a phi.
    rename(MI, PHI);
    break;
  case G_BR:
    selectBranch(MI);
    break;
  case G_BRINDIRECT:
    selectSwitch(MI);
    break;

  case G_FRAME_INDEX:
    selectVariable(MI);
    break;
  case G_GLOBAL_VALUE:
    selectGlobal(MI);
    break;
  case G_PTRTOINT:
    rename(MI, OpConvertPtrToU);
    break;
  case G_INTTOPTR:
    rename(MI, OpConvertUToPtr);
    break;
  case G_ADDRSPACE_CAST:
    selectAddressSpaceCast(MI);
    break;
  case G_LOAD:
  case G_STORE:
    selectLoadStore(MI);
    break;
  case G_MEMCPY:
    selectCopyMemory(MI);
    break;
  case G_FENCE:
    selectFence(MI);
    break;
  default:
    return selectAtomic(MI);
  }
  return true;
}

bool SPIRVInstructionSelector::select(MachineInstr &MI) {
  if (!MI.isPreISelOpcode() || selectGeneric(MI))
    return true;
  reportError(MF->getFunction(), MI.getDebugLoc(),
              "SPIR-V has no instruction for " +
                  B.getTII().getName(MI.getOpcode()));
  return false;
}
