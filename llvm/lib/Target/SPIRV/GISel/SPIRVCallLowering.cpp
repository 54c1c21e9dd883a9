//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GISel/SPIRVCallLowering.h"
#include "Binary/SPIRVOperandReader.h"
#include "GISel/SPIRVValuePacking.h"
#include "Mapping/SPIRVInstructionCall.h"
#include "Mapping/SPIRVPointeeInference.h"
#include "Mapping/SPIRVShader.h"
#include "Mapping/SPIRVTypeMarks.h"
#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVMarks.h"
#include "Target/SPIRVSubtarget.h"
#include "llvm/CodeGen/LowLevelTypeUtils.h"

using namespace llvm;
using namespace llvm::SPIRV;

using CallInfo = CallLowering::CallLoweringInfo;

/// Builds an instruction whose result, of type \p Ty, is the IR value with the
/// registers \p Leaves. Returns the register that it defines.
static Register defineValue(TypedBuilder &B, unsigned Opcode,
                            ArrayRef<MachineOperand> Operands, Type *Ty,
                            Type *IRType, ArrayRef<Register> Leaves) {
  bool IsDirect = !Leaves.empty() && isPassedDirectly(IRType, Ty);
  Register Result = IsDirect ? Leaves.front() : B.createRegister(Ty);
  B.define(Opcode, Result, Ty).add(Operands);
  if (!IsDirect && !Leaves.empty())
    unpackValue(B, IRType, Leaves, Result);
  return Result;
}

static MachineOperand asUse(Register Reg) {
  return MachineOperand::CreateReg(Reg, /*isDef=*/false);
}

/// A linker needs a byte pointer where the body is better served by another.
static Type *findUsedType(TypeMapper &Mapper, const Argument &Param, Type *Ty) {
  Type *Pointee = Ty->isPointerTy() && Param.getType()->isPointerTy()
                      ? inferPointee(Param)
                      : nullptr;
  return Pointee
             ? getPointerTo(Mapper.getMemoryType(Pointee), getAddressSpace(Ty))
             : nullptr;
}

bool SPIRVCallLowering::lowerFormalArguments(MachineIRBuilder &MIRBuilder,
                                             const Function &F,
                                             ArrayRef<ArrayRef<Register>> VRegs,
                                             FunctionLoweringInfo &) const {
  TypedBuilder B(MIRBuilder);
  FunctionType *Signature = B.Info.getMapper().getSignature(F);
  for (auto [Param, Ty] : zip(F.args(), Signature->params())) {
    // The IRTranslator leaves out what has no size.
    ArrayRef<Register> Leaves;
    if (!Param.getType()->isEmptyTy())
      Leaves = VRegs.consume_front();
    if (Type *Used = findUsedType(B.Info.getMapper(), Param, Ty)) {
      Register Bytes =
          B.build(OpFunctionParameter, Ty, B.MRI.getType(Leaves.front()))
              .getReg(0);
      B.define(OpBitcast, Leaves.front(), Used).addUse(Bytes);
    } else {
      defineValue(B, OpFunctionParameter, {}, Ty, Param.getType(), Leaves);
    }
  }
  return true;
}

bool SPIRVCallLowering::lowerReturn(MachineIRBuilder &MIRBuilder,
                                    const Value *Val, ArrayRef<Register> VRegs,
                                    FunctionLoweringInfo &) const {
  if (!Val) {
    MIRBuilder.buildInstr(OpReturn);
    return true;
  }
  TypedBuilder B(MIRBuilder);
  const Function &F = MIRBuilder.getMF().getFunction();
  Type *Ty = B.Info.getMapper().getSignature(F)->getReturnType();
  Register Result = B.use(packValue(B, Val->getType(), VRegs, Ty), Ty);
  MIRBuilder.buildInstr(OpReturnValue).addUse(Result);
  return true;
}

namespace {

/// Lowers a call that stands for one instruction. The grammar says which of the
/// arguments are literals.
class InstructionLowering {
public:
  InstructionLowering(TypedBuilder &B, const CallInfo &Info,
                      const InstructionCall &Instruction)
      : B(B), Info(Info), Call(*Info.CB), Instruction(Instruction),
        Signature(B.Info.getMapper().getSignature(*Call.getCalledFunction())),
        Cursor(Instruction.Info->inputs()) {}

  /// Fails if the arguments do not fit the instruction.
  bool run() {
    if (Instruction.IsExtended) {
      Operands.push_back(MachineOperand::CreateES(Instruction.Set.data()));
      Operands.push_back(MachineOperand::CreateImm(Instruction.Info->Opcode));
    }
    for (unsigned I : seq<unsigned>(Call.hasStructRetAttr(), Call.arg_size()))
      if ((Cursor.atEnd() && !IsInString) || !addOperand(I))
        return false;
    if (!Cursor.isComplete() || IsInString)
      return false;

    if (Instruction.IsExtended)
      return define(OpExtInst);
    unsigned Opcode = getMachineOpcode(*Instruction.Info);
    if (Instruction.Info->hasResult())
      return Instruction.Info->hasType() && define(Opcode);
    B.Generic.buildInstr(Opcode).add(Operands);
    return Call.getType()->isVoidTy();
  }

private:
  Register getArgument(unsigned I) {
    Type *Ty = Signature->getParamType(I);
    const CallLowering::ArgInfo &Argument = Info.OrigArgs[I];
    return B.use(packValue(B, Argument.Ty, Argument.Regs, Ty), Ty);
  }

  bool addOperand(unsigned I) {
    const Value *Argument = Call.getArgOperand(I);
    OperandKind Kind = IsInString ? OperandKind::LiteralString : Cursor.next();
    if (Kind == OperandKind::LiteralContextDependentNumber)
      return addNumber(Argument);
    if (getInfo(Kind).Category != OperandCategory::Id)
      return addLiteral(Kind, dyn_cast<ConstantInt>(Argument));

    // A name or a decoration is for the value itself, not for a cast of it.
    if (is_contained({InstructionClass::Annotation, InstructionClass::Debug},
                     Instruction.Info->Class)) {
      if (!isPassedDirectly(Argument->getType(), Signature->getParamType(I)))
        return false;
      Operands.push_back(asUse(Info.OrigArgs[I].Regs.front()));
      return true;
    }

    // The operand is a type, for which a call passes any value of it.
    if (Instruction.Info->Name.starts_with("OpCooperativeMatrixLength")) {
      Operands.push_back(MachineOperand::CreateMetadata(
          encodePointees(Call.getContext(), Argument->getType())));
      return isMatrix(Argument->getType());
    }

    if (const auto *Global = dyn_cast<GlobalObject>(Argument);
        Global &&
        (isa<Function>(Global) || WordArray::find(Global->getAddressSpace()) ||
         getEnvironment(B.Generic.getMF()).IsHLSL)) {
      Operands.push_back(MachineOperand::CreateGA(Global, 0));
      return true;
    }
    Register Reg = getArgument(I);
    if (Call.isByValArgument(I))
      Reg = B.build(OpLoad, getPointee(Signature->getParamType(I)))
                .addUse(Reg)
                .getReg(0);
    Operands.push_back(asUse(Reg));
    return true;
  }

  bool addLiteral(OperandKind Kind, const ConstantInt *Literal) {
    if (!Literal)
      return false;
    Word Value = Literal->getLimitedValue();
    if (Kind == OperandKind::LiteralString)
      IsInString = Value >> 24;
    else if (!isLiteralWord(Kind, Value))
      return false;
    Cursor.setValue(Kind, Value);
    Operands.push_back(MachineOperand::CreateImm(Value));
    return true;
  }

  bool addNumber(const Value *Number) {
    if (!isa<ConstantInt, ConstantFP>(Number) ||
        Number->getType() != Call.getType() || !isNativeNumber(Call.getType()))
      return false;
    const auto *Float = dyn_cast<ConstantFP>(Number);
    APInt Bits = Float ? Float->getValue().bitcastToAPInt()
                       : cast<ConstantInt>(Number)->getValue();
    SmallVector<Word, 2> Words;
    appendNumber(Words, Bits.getZExtValue(), Bits.getBitWidth());
    for (Word Literal : Words)
      Operands.push_back(MachineOperand::CreateImm(Literal));
    return true;
  }

  bool define(unsigned Opcode) {
    if (Call.hasStructRetAttr()) {
      Register Slot = getArgument(0);
      auto Result = B.build(Opcode, getPointee(Signature->getParamType(0)));
      Result.add(Operands);
      B.Generic.buildInstr(OpStore).addUse(Slot).addUse(Result.getReg(0));
      return true;
    }
    Register Result =
        defineValue(B, Opcode, Operands, Signature->getReturnType(),
                    Call.getType(), Info.OrigRet.Regs);
    if (Instruction.Set == GLSLName)
      B.MRI.getVRegDef(Result)->setFlags(
          MachineInstr::copyFlagsFromInstruction(Call));
    auto Decorate = [&](Decoration::Kind Kind) {
      return B.Generic.buildInstr(OpDecorate).addUse(Result).addImm(Kind);
    };
    if (Instruction.Saturates)
      Decorate(Decoration::SaturatedConversion);
    if (Instruction.Rounding)
      Decorate(Decoration::FPRoundingMode).addImm(*Instruction.Rounding);
    return true;
  }

  TypedBuilder &B;
  const CallInfo &Info;
  const CallBase &Call;
  const InstructionCall &Instruction;
  FunctionType *Signature;
  OperandCursor Cursor;
  /// A string is given as its words.
  bool IsInString = false;
  SmallVector<MachineOperand, 8> Operands;
};

} // namespace

/// Calls are many, so their arguments go without TYPED_USE: type assignment
/// reads the signature instead.
static void lowerFunctionCall(TypedBuilder &B, const CallInfo &Info,
                              const Function &Callee) {
  FunctionType *Signature = B.Info.getMapper().getSignature(Callee);
  SmallVector<MachineOperand, 8> Operands{Info.Callee};
  for (auto [Argument, Ty] : zip(Info.OrigArgs, Signature->params()))
    Operands.push_back(asUse(packValue(B, Argument.Ty, Argument.Regs, Ty)));
  defineValue(B, OpFunctionCall, Operands, Signature->getReturnType(),
              Info.OrigRet.Ty, Info.OrigRet.Regs);
}

/// The callee's pointees are unknown, which is harmless, as its address is
/// cast.
static void lowerPointerCall(TypedBuilder &B, const CallInfo &Info) {
  TypeMapper &Mapper = B.Info.getMapper();
  const CallBase &Call = *Info.CB;
  SmallVector<Type *, 8> Parameters;
  SmallVector<MachineOperand, 8> Operands{Info.Callee};
  for (const CallLowering::ArgInfo &Argument : Info.OrigArgs) {
    Type *Ty = Mapper.getValueType(Argument.Ty);

    Parameters.push_back(Ty);
    Operands.push_back(
        asUse(B.use(packValue(B, Argument.Ty, Argument.Regs, Ty), Ty)));
  }
  Type *Result = Mapper.getResultType(Call.getType());
  Type *Bytes = Mapper.getValueType(Call.getCalledOperand()->getType());
  Register Address = B.use(Info.Callee.getReg(), Bytes);
  Type *Pointer = getPointerTo(FunctionType::get(Result, Parameters, false),
                               getAddressSpace(Bytes));
  Operands.front() =
      asUse(B.build(OpBitcast, Pointer).addUse(Address).getReg(0));

  defineValue(B, OpFunctionPointerCallINTEL, Operands, Result, Call.getType(),
              Info.OrigRet.Regs);
}

bool SPIRVCallLowering::lowerCall(MachineIRBuilder &MIRBuilder,
                                  CallLoweringInfo &Info) const {
  TypedBuilder B(MIRBuilder);
  const Function *Callee = Info.CB->getCalledFunction();
  if (!Callee) {
    if (!Info.Callee.isReg()) {
      const GlobalValue *Target = Info.Callee.getGlobal();
      Info.Callee =
          asUse(MIRBuilder
                    .buildGlobalValue(getLLTForType(*Target->getType(),
                                                    MIRBuilder.getDataLayout()),
                                      Target)
                    .getReg(0));
    }
    lowerPointerCall(B, Info);
    return true;
  }

  if (Callee->getName() == SwitchMarker) {
    const ArgInfo &Condition = Info.OrigArgs.front();
    Register Selector = B.use(Condition.Regs.front(), Condition.Ty);
    B.define(SWITCH_TARGET, Info.OrigRet.Regs.front(), Info.OrigRet.Ty)
        .addUse(Selector);
    return true;
  }

  std::optional<InstructionCall> Instruction = InstructionCall::match(*Callee);
  if (!Instruction) {
    lowerFunctionCall(B, Info, *Callee);
    return true;
  }
  if (InstructionLowering(B, Info, *Instruction).run())
    return true;
  reportError(*Info.CB, "the call of '" + Callee->getName() +
                            "' does not fit the operands of " +
                            Instruction->Info->Name);
  return false;
}
