//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emit/SPIRVFunctionEmitter.h"
#include "Emit/SPIRVDebugInfo.h"
#include "MCTargetDesc/SPIRVMCTargetDesc.h"
#include "Mapping/SPIRVFunctionInfo.h"
#include "Mapping/SPIRVResource.h"
#include "Mapping/SPIRVTypeMarks.h"
#include "Target/SPIRVMarks.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/IR/GlobalVariable.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {

struct FunctionEmitter {
  const MachineFunction &MF;
  ModuleBuilder &Builder;
  TypeTable &Types;
  SymbolTable &Symbols;
  DebugInfo *Debug;

  const MachineRegisterInfo &MRI = MF.getRegInfo();
  const SPIRVFunctionInfo &Info = *MF.getInfo<SPIRVFunctionInfo>();
  std::vector<Id> RegisterIds = std::vector<Id>(MRI.getNumVirtRegs());
  std::vector<Id> BlockIds = std::vector<Id>(MF.getNumBlockIDs());

  BitVector Emitted = BitVector(MRI.getNumVirtRegs());

  unsigned FloatWidths = 0;

  Id getId(Register Reg);
  Id getId(const MachineBasicBlock &MBB);
  Word lower(const MachineOperand &Operand);
  void decorateFloatMode(const MachineInstr &MI, Id Result);
  void decorateWrapping(const MachineInstr &MI, Id Result);
  bool printsRelaxed(const MachineInstr &MI) const;
  Id emitElement(const GlobalVariable &Buffers, Id Index);
  void emit(const MachineInstr &MI);
  void describeVariable(const MachineInstr &MI);
  void emitBody(const MachineBasicBlock &MBB);
  void run();
};

} // namespace

/// Whether the result of \p MI belongs to the module, not to its function.
static bool isShared(const MachineInstr &MI) {
  return is_contained({GLOBAL_ID, OpUndef, OpConstantFunctionPointerINTEL},
                      MI.getOpcode()) ||
         (!MI.isPHI() &&
          getGrammar(MI.getDesc()).Class == InstructionClass::ConstantCreation);
}

Id FunctionEmitter::getId(Register Reg) {
  Id &Result = RegisterIds[Reg.virtRegIndex()];
  if (Result)
    return Result;
  const MachineInstr &Def = *MRI.getVRegDef(Reg);
  if (!isShared(Def))
    return Result = Builder.createId();

  Words Operands;
  for (const MachineOperand &Operand : drop_begin(Def.operands()))
    Operands.push_back(lower(Operand));
  if (Def.getOpcode() == GLOBAL_ID)
    return Result = Operands.front();
  Id Ty = Types.get(Info.getType(Reg));
  if (!is_contained({OpSpecConstant, OpSpecConstantTrue, OpSpecConstantFalse},
                    Def.getOpcode()))
    return Result = Builder.intern(Def.getOpcode(), Ty, Operands);
  // Equal defaults do not make two of these one.
  Result = Builder.createId();
  Operands.insert(Operands.begin(), {Ty, Result});
  Builder.emit(Section::Globals, Def.getOpcode(), Operands);
  return Result;
}

Id FunctionEmitter::getId(const MachineBasicBlock &MBB) {
  Id &Result = BlockIds[MBB.getNumber()];
  return Result ? Result : Result = Builder.createId();
}

Word FunctionEmitter::lower(const MachineOperand &Operand) {
  switch (Operand.getType()) {
  case MachineOperand::MO_Register:
    return getId(Operand.getReg());
  case MachineOperand::MO_MachineBasicBlock:
    return getId(*Operand.getMBB());
  case MachineOperand::MO_CImmediate:
    return Types.getInteger(Operand.getCImm());
  case MachineOperand::MO_GlobalAddress:
    return Symbols.reference(*Operand.getGlobal());
  case MachineOperand::MO_Metadata:
    return Types.get(decodePointee(Operand.getMetadata(), 0));
  case MachineOperand::MO_ExternalSymbol:
    return Builder.getImport(Operand.getSymbolName());
  default:
    return Operand.getImm();
  }
}

void FunctionEmitter::decorateFloatMode(const MachineInstr &MI, Id Result) {
  // A shader's arithmetic may be both fused and reordered, unless it says no.
  if (Builder.getEnvironment().IsShader) {
    if (!MI.getFlag(MachineInstr::FmContract) ||
        !MI.getFlag(MachineInstr::FmReassoc))
      Builder.decorate(Result, Decoration::NoContraction);
    return;
  }
  if (is_contained({OpFMul, OpVectorTimesScalar}, MI.getOpcode()) &&
      !MI.getFlag(MachineInstr::FmContract))
    Symbols[MF.getFunction()].ForbidsContraction = true;
  if (MI.getOpcode() == OpVectorTimesScalar)
    return;

  static constexpr std::pair<MachineInstr::MIFlag, Word> Flags[] = {
      {MachineInstr::FmNoNans, FPFastMathMode::NotNaN},
      {MachineInstr::FmNoInfs, FPFastMathMode::NotInf},
      {MachineInstr::FmNsz, FPFastMathMode::NSZ},
      {MachineInstr::FmArcp, FPFastMathMode::AllowRecip}};
  Word Mode = 0;
  for (auto [Flag, Bit] : Flags)
    Mode |= MI.getFlag(Flag) ? Bit : 0;
  bool MayContract = MI.getFlag(MachineInstr::FmContract);
  bool MayReassociate = MI.getFlag(MachineInstr::FmReassoc);
  const Environment &Env = Builder.getEnvironment();
  bool HasControls = Env.allows(Extension::SPV_KHR_float_controls2);
  // Fast implies all the others, and float controls 2 has none of it.
  if (popcount(Mode) == std::size(Flags) && MayContract && MayReassociate &&
      !HasControls)
    Mode |= FPFastMathMode::Fast;
  else if (HasControls || Env.allows(Extension::SPV_INTEL_fp_fast_math_mode))
    Mode |= (MayContract ? FPFastMathMode::AllowContract : 0) |
            (MayReassociate ? FPFastMathMode::AllowReassoc : 0);
  if (HasControls && MayContract && MayReassociate)
    Mode |= FPFastMathMode::AllowTransform;
  if (Mode)
    Builder.decorate(Result, Decoration::FPFastMathMode, Mode);
}

void FunctionEmitter::decorateWrapping(const MachineInstr &MI, Id Result) {
  const Environment &Env = Builder.getEnvironment();
  if (!Env.isAtLeast(1, 4) &&
      !Env.allows(Extension::SPV_KHR_no_integer_wrap_decoration))
    return;
  if (MI.getFlag(MachineInstr::NoSWrap))
    Builder.decorate(Result, Decoration::NoSignedWrap);
  if (MI.getFlag(MachineInstr::NoUWrap))
    Builder.decorate(Result, Decoration::NoUnsignedWrap);
}

/// Whether a shader's driver would otherwise be free to split \p MI, or to
/// cancel it against the conversion back.
static bool isShaderArithmetic(const MachineInstr &MI, const Environment &Env) {
  if (MI.getOpcode() == OpFConvert)
    return Env.IsShader;
  return MI.getOpcode() == OpExtInst &&
         MI.getOperand(2).getImm() == GLSL::Fma &&
         MI.getOperand(1).getSymbolName() == GLSLName;
}

static bool callsAssembly(const MachineInstr &MI) {
  return MI.getOpcode() == OpFunctionCall &&
         cast<Function>(MI.getOperand(1).getGlobal())
             ->hasMetadata(AssemblyKind);
}

bool FunctionEmitter::printsRelaxed(const MachineInstr &MI) const {
  return MI.getOpcode() == OpExtInst &&
         MI.getOperand(2).getImm() == OpenCLStd::printf &&
         MI.getOperand(1).getSymbolName() == OpenCLStdName &&
         getAddressSpace(Info.getType(MI.getOperand(3).getReg())) !=
             AddressSpace::Constant;
}

/// Machine IR has no type for the pointer to one of an array of resources.
Id FunctionEmitter::emitElement(const GlobalVariable &Buffers, Id Index) {
  Id Result = Builder.createId();
  Builder.emit(
      Section::Definitions, OpAccessChain,
      {Symbols[Buffers].ElementPointer, Result, Symbols.getId(Buffers), Index});
  if (Resource::find(Buffers)->Indexed == Resource::NonUniformly)
    Builder.decorate(Result, Decoration::NonUniform);
  return Result;
}

void FunctionEmitter::emit(const MachineInstr &MI) {
  if (Builder.Location != MI.getDebugLoc())
    Builder.Location = MI.getDebugLoc();
  Words Operands;
  if (MI.getDesc().getNumDefs()) {
    Register Result = MI.getOperand(0).getReg();
    assert(Info.getType(Result) && "type assignment has missed a register");
    Operands.push_back(Types.get(Info.getType(Result)));
    Emitted.set(Result.virtRegIndex());
    if (Type *Ty = Info.getType(Result); Ty->isFPOrFPVectorTy())
      FloatWidths |= Ty->getScalarSizeInBits();
  }
  for (const MachineOperand &Operand : MI.operands())
    Operands.push_back(lower(Operand));

  unsigned Opcode = MI.isPHI() ? unsigned(OpPhi) : MI.getOpcode();
  if (callsAssembly(MI))
    Opcode = OpAsmCallINTEL;
  if (printsRelaxed(MI))
    Builder.require(Extension::SPV_EXT_relaxed_printf_string_address_space);
  if (is_contained({OpArrayLength, OpLoad}, Opcode) &&
      MI.getOperand(1).isGlobal() &&
      MI.getOperand(MI.getNumOperands() - 1).isReg())
    Operands[2] =
        emitElement(*cast<GlobalVariable>(MI.getOperand(1).getGlobal()),
                    Operands.pop_back_val());
  if (Opcode == OpDecorate)
    return Builder.decorate(Operands[0], Decoration::Kind(Operands[1]),
                            ArrayRef(Operands).drop_front(2));
  Builder.emit(Opcode == OpName ? Section::Names : Section::Definitions, Opcode,
               Operands);
  if (is_contained({OpFAdd, OpFSub, OpFMul, OpFDiv, OpVectorTimesScalar},
                   Opcode) ||
      isShaderArithmetic(MI, Builder.getEnvironment()))
    decorateFloatMode(MI, Operands[1]);
  else if (is_contained({OpIAdd, OpISub, OpIMul, OpShiftLeftLogical}, Opcode))
    decorateWrapping(MI, Operands[1]);
}

void FunctionEmitter::describeVariable(const MachineInstr &MI) {
  Register Reg =
      MI.getOperand(0).isReg() ? MI.getOperand(0).getReg() : Register();
  const MachineInstr *Def = Reg ? MRI.getVRegDef(Reg) : nullptr;
  // OpenCL's expressions add an address space, which the type has here.
  unsigned AddrSpace;
  const DIExpression *Rest =
      DIExpression::extractAddressClass(MI.getDebugExpression(), AddrSpace);
  if (!Def || !Info.getType(Reg) || (Rest && Rest->getNumElements()))
    return;
  // The optimiser may have moved the value below its description.
  bool IsAtHand =
      isShared(*Def) || Def->getOpcode() == OpFunctionParameter ||
      (Emitted[Reg.virtRegIndex()] && (Def->getParent() == MI.getParent() ||
                                       Def->getParent()->isEntryBlock()));
  if (!IsAtHand)
    return;
  bool IsAddress = MI.isIndirectDebugValue();
  if (!IsAddress ||
      is_contained({OpVariable, OpFunctionParameter}, Def->getOpcode())) {
    Debug->setLocation(MI.getDebugLoc());
    Debug->bind(*MI.getDebugVariable(), getId(Reg), IsAddress);
  }
}

void FunctionEmitter::emitBody(const MachineBasicBlock &MBB) {
  // Nothing may stand among the phis, or between a merge and its branch.
  bool MayDescribe = Debug;
  for (const MachineInstr &MI : MBB) {
    if (MI.isDebugInstr()) {
      if (MayDescribe && MI.isNonListDebugValue())
        describeVariable(MI);
    } else if (!is_contained({OpFunctionParameter, OpVariable},
                             MI.getOpcode()) &&
               !isShared(MI)) {
      if (MayDescribe && !MI.isPHI())
        Debug->setLocation(MI.getDebugLoc());
      MayDescribe &=
          !is_contained({OpLoopMerge, OpSelectionMerge}, MI.getOpcode());
      emit(MI);
    }
  }
}

void FunctionEmitter::run() {
  Builder.Owner = &MF.getFunction();
  Builder.Location = DebugLoc();

  // Parameters come before the first block, and variables first in it.
  Words Parameters;
  SmallVector<const MachineInstr *> Variables;
  for (const MachineInstr &MI : MF.front()) {
    if (MI.getOpcode() == OpFunctionParameter)
      Parameters.push_back(getId(MI.getOperand(0).getReg()));
    else if (MI.getOpcode() == OpVariable)
      Variables.push_back(&MI);
  }
  if (Variables.size() > Limit::LocalVariables)
    Builder.fail("the function has more than SPIR-V's limit of " +
                 Twine(Limit::LocalVariables) + " variables");
  Symbols.emitFunctionHeader(MF.getFunction(), Parameters);

  for (const MachineBasicBlock &MBB : MF) {
    Builder.emit(Section::Definitions, OpLabel, getId(MBB));
    if (MBB.isEntryBlock())
      for (const MachineInstr *Variable : Variables)
        emit(*Variable);
    if (Builder.getEnvironment().Requested.NameAllValues && MBB.getBasicBlock())
      Builder.name(getId(MBB), MBB.getBasicBlock()->getName());
    if (Debug)
      Debug->beginBlock(MBB.isEntryBlock() ? &MF.getFunction() : nullptr);
    emitBody(MBB);
  }
  Builder.emit(Section::Definitions, OpFunctionEnd);
  Symbols[MF.getFunction()].FloatWidths = FloatWidths;
}

void SPIRV::emitFunction(const MachineFunction &MF, ModuleBuilder &Builder,
                         TypeTable &Types, SymbolTable &Symbols,
                         DebugInfo *Debug) {
  FunctionEmitter{MF, Builder, Types, Symbols, Debug}.run();
}
