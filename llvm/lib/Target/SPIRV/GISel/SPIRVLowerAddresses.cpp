//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns a shader's pointers into integers, as SPIRVShader.h describes. Only
/// the address of each access stays a pointer: a physical one made from the
/// integer, or an access chain into an array of words. The Legalizer has made
/// every access to such an array one word or one vector. Linear time.
///
//===----------------------------------------------------------------------===//

#include "GISel/SPIRVTypedBuilder.h"
#include "GISel/SPIRVWordIndex.h"
#include "Mapping/SPIRVResource.h"
#include "Mapping/SPIRVShader.h"
#include "Target/SPIRVPasses.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr LLT S32 = LLT::scalar(32);

namespace {

class AddressLowering {
public:
  explicit AddressLowering(MachineFunction &MF)
      : M(*MF.getFunction().getParent()), Generic(MF), B(Generic),
        MRI(MF.getRegInfo()) {}

  void visit(MachineInstr &MI);

private:
  void rename(MachineInstr &MI, unsigned Opcode) {
    MI.setDesc(Generic.getTII().get(Opcode));
  }
  bool isInteger(Register Reg) const;
  Register buildWordAddress(WordArray Array, MachineInstr &Access);
  void lowerAccess(MachineInstr &MI);
  void lowerCast(MachineInstr &MI);
  void lowerOffset(MachineInstr &MI);
  void selectElement(MachineInstr &MI);

  const Module &M;
  MachineIRBuilder Generic;
  TypedBuilder B;
  MachineRegisterInfo &MRI;
  /// The address space of each integer that is yet to be accessed.
  DenseMap<Register, unsigned> Spaces;
  DenseSet<Register> InBounds;
  /// What the last call of ElementMarker was given.
  Register Element;
  LLT Integer = LLT::scalar(M.getDataLayout().getPointerSizeInBits());
};

} // namespace

/// Whether \p Reg is a pointer that is to become an integer.
bool AddressLowering::isInteger(Register Reg) const {
  LLT Shape = MRI.getType(Reg);
  return Shape.isPointer() && (isSourceAddressSpace(Shape.getAddressSpace()) ||
                               WordArray::find(Shape.getAddressSpace()));
}

Register AddressLowering::buildWordAddress(WordArray Array,
                                           MachineInstr &Access) {
  WordIndex Index = buildWordIndex(Generic, Access, Array, InBounds);
  GlobalVariable *Variable = Array.getVariable(M);
  assert(Variable && "an array's address space has a variable");
  std::optional<Resource> Bound = Resource::find(*Variable);
  SmallVector<Register, 4> Steps;
  if (Bound && Bound->isArray())
    Steps.push_back(Element);
  // Each word of the push constants is a member.
  if (Array.isBlock() && Array.Where != WordArray::PushConstant)
    Steps.push_back(Generic.buildConstant(S32, 0).getReg(0));
  Steps.push_back(Index.Element);
  if (Index.Lane)
    Steps.push_back(Index.Lane);
  for (Register &Step : Steps)
    Step = B.use(Step, Type::getInt32Ty(M.getContext()));

  // The words of like arrays share one pointer type.
  Type *Ty = getPart(Variable->getValueType(), 0);
  unsigned AddrSpace =
      WordArray{Array.Where, Array.WordSize, 0, Array.Lanes}.getAddressSpace();
  auto Chain =
      B.build(OpAccessChain,
              getPointerTo(Index.Lane ? Ty->getScalarType() : Ty, AddrSpace),
              LLT::pointer(AddrSpace, Integer.getSizeInBits()));
  Chain.addGlobalAddress(Variable);
  for (Register Step : Steps)
    Chain.addUse(Step);
  if (Bound && Bound->Indexed == Resource::NonUniformly &&
      !getIConstantVRegVal(Element, MRI))
    Generic.buildInstr(OpDecorate)
        .addUse(Chain.getReg(0))
        .addImm(Decoration::NonUniform);
  return Chain.getReg(0);
}

void AddressLowering::lowerAccess(MachineInstr &MI) {
  MachineOperand &Address = MI.getOperand(1);
  auto Space = Spaces.find(Address.getReg());
  if (Space == Spaces.end()) {
    if (MRI.getType(Address.getReg()).getAddressSpace() !=
        AddressSpace::Specialization)
      return;
    Register Result = MI.getOperand(0).getReg();
    B.define(GLOBAL_ID, Result, B.getIntType(MRI.getType(Result)))
        .add(MRI.getVRegDef(Address.getReg())->getOperand(1));
    MI.eraseFromParent();
  } else if (std::optional<WordArray> Array = WordArray::find(Space->second)) {
    Address.setReg(buildWordAddress(*Array, MI));
  } else {
    LLT Physical = LLT::pointer(AddressSpace::Physical, 64);
    Address.setReg(Generic.buildIntToPtr(Physical, Address).getReg(0));
  }
}

void AddressLowering::lowerCast(MachineInstr &MI) {
  auto [Result, To, Source, From] = MI.getFirst2RegLLTs();
  std::optional<APInt> Known = getIConstantVRegVal(Source, MRI);
  if (Known)
    Generic.buildConstant(Result, Known->zextOrTrunc(To.getSizeInBits()));
  else
    Generic.buildZExtOrTrunc(Result, Source);
  MI.eraseFromParent();
}

/// A constant index lets a driver keep the array in registers.
void AddressLowering::lowerOffset(MachineInstr &MI) {
  auto [Result, Base, Offset] = MI.getFirst3Regs();
  if (std::optional<APInt> Sum = ConstantFoldBinOp(G_ADD, Base, Offset, MRI)) {
    Generic.buildConstant(Result, *Sum);
    return MI.eraseFromParent();
  }
  if (MI.getFlag(MachineInstr::InBounds))
    InBounds.insert(Result);
  MI.setFlags(0);
  rename(MI, G_ADD);
}

/// An instruction on one of an array of resources gets the index as its last
/// operand, and the emitter makes the access chain.
void AddressLowering::selectElement(MachineInstr &MI) {
  if (!MI.getOperand(1).isGlobal())
    return;
  const auto &Global = *cast<GlobalObject>(MI.getOperand(1).getGlobal());
  if (Global.getName() == ElementMarker) {
    Element = MI.getOperand(2).getReg();
    MI.eraseFromParent();
  } else if (std::optional<Resource> Bound = Resource::find(Global);
             Bound && Bound->isArray()) {
    MI.addOperand(MachineOperand::CreateReg(
        B.use(Element, Type::getInt32Ty(M.getContext())), /*isDef=*/false));
  }
}

void AddressLowering::visit(MachineInstr &MI) {
  // A variable is by now only the structuriser's, which loads and stores it
  // whole.
  if (MI.getOpcode() == SWITCH_TARGET || MI.getOpcode() == G_FRAME_INDEX)
    return;
  for (const MachineOperand &Def : MI.defs()) {
    if (isInteger(Def.getReg())) {
      Spaces[Def.getReg()] = MRI.getType(Def.getReg()).getAddressSpace();
      MRI.setType(Def.getReg(), Integer);
    }
  }

  Generic.setInstrAndDebugLoc(MI);
  if (MI.hasOneMemOperand())
    lowerAccess(MI);
  else if (MI.getOpcode() == G_PTR_ADD)
    lowerOffset(MI);
  else if (is_contained({G_PTRTOINT, G_INTTOPTR, G_ADDRSPACE_CAST},
                        MI.getOpcode()))
    lowerCast(MI);
  else if (is_contained({OpFunctionCall, OpArrayLength, OpLoad},
                        MI.getOpcode()))
    selectElement(MI);
}

void SPIRV::lowerAddresses(MachineFunction &MF) {
  AddressLowering Lowering(MF);
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : make_early_inc_range(MBB))
      Lowering.visit(MI);

  // Only now, as a register's address space is told by its name.
  MachineRegisterInfo &MRI = MF.getRegInfo();
  for (MachineBasicBlock &MBB : MF) {
    for (MachineInstr &MI : make_early_inc_range(MBB)) {
      if (!MI.isCopy())
        continue;
      auto [Result, Source] = MI.getFirst2Regs();
      MI.eraseFromParent();
      MRI.replaceRegWith(Result, Source);
    }
  }
}
