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
      .addExternalSymbol(getLibraryName(*MF))
      .addImm(Instruction)
      .add(Arguments);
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

void SPIRVInstructionSelector::selectComparison(MachineInstr &MI) {
  unsigned Opcode = getComparison(MI.getOperand(1).getPredicate());
  MI.removeOperand(1);
  if (!isVulkan(*MF) || (Opcode != OpOrdered && Opcode != OpUnordered)) {
    rename(MI, Opcode);
    return;
  }
  // Only kernels have these two. A NaN alone differs from itself.
  B.setInstrAndDebugLoc(MI);
  for (MachineOperand &Side : MI.uses()) {
    auto Test = TypedBuilder(B).build(Opcode == OpOrdered ? OpFOrdEqual
                                                          : OpFUnordNotEqual,
                                      getType(MI.getOperand(0)));
    Side.setReg(Test.add(Side).add(Side).getReg(0));
  }
  rename(MI, Opcode == OpOrdered ? OpLogicalAnd : OpLogicalOr);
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

/// IR builds a vector lane by lane, or as a shuffle of its first.
bool SPIRVInstructionSelector::selectConstruction(MachineInstr &MI) {
  SmallVector<Register> Lanes;
  if (MI.getOpcode() == G_INSERT_VECTOR_ELT)
    Lanes = findInsertedLanes(MI, *MRI);
  else if (Register Scalar = findSplat(MI.getOperand(0).getReg(), *MRI))
    Lanes.assign(getNumParts(getType(MI.getOperand(0))), Scalar);
  if (Lanes.empty())
    return false;
  auto Construct = replace(MI, OpCompositeConstruct);
  for (Register Lane : Lanes)
    Construct.addUse(Lane);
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
    if (MI.getOpcode() == G_CTPOP && isVulkan(*MF))
      rename(MI, OpBitCount);
    else if (Op.Opcode == OpExtInst)
      selectExtended(MI, isVulkan(*MF) ? Op.InGLSL : Op.InOpenCL);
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
    rename(MI, OpBitcast);
    break;

  case G_BUILD_VECTOR:
    rename(MI,
           isConstant(MI, *MRI) ? OpConstantComposite : OpCompositeConstruct);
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
