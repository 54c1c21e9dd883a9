//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emit/SPIRVTypeTable.h"
#include "MCTargetDesc/SPIRVMCTargetDesc.h"
#include "Mapping/SPIRVTypes.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::SPIRV;

Id TypeTable::getInteger(const ConstantInt *Value) {
  if (Id Known = Integers.lookup(Value))
    return Known;
  Words Literal;
  appendNumber(Literal, Value->getZExtValue(), Value->getBitWidth());
  Id Result = Builder.intern(OpConstant, get(Value->getType()), Literal);
  return Integers[Value] = Result;
}

void TypeTable::describeInlineOperand(Type *Operand, Words &Operands) {
  auto *Handle = dyn_cast<TargetExtType>(Operand);
  if (isNamed(Operand, "spirv.Literal")) {
    append_range(Operands, Handle->int_params());
  } else if (isNamed(Operand, "spirv.IntegralConstant")) {
    Operands.push_back(Builder.intern(
        OpConstant, get(Handle->getTypeParameter(0)), Handle->int_params()));
  } else {
    Operands.push_back(get(Operand));
  }
}

unsigned TypeTable::describeHandle(TargetExtType &Handle, Words &Operands) {
  if (Handle.getName() == SignedName) {
    Word Lanes = Handle.getIntParameter(0), Bits = Handle.getIntParameter(1);
    if (Lanes == 1)
      Operands.append({Bits, /*Signedness=*/1});
    else
      Operands.append(
          {get(getSignedType(Handle.getContext(), 1, Bits)), Lanes});
    return Lanes == 1 ? OpTypeInt : OpTypeVector;
  }
  const InstructionInfo &Declaration = *getHandleDeclaration(Handle);
  if (Handle.getName() == InlineTypeName) {
    for (Type *Operand : Handle.type_params())
      describeInlineOperand(Operand, Operands);
  } else if (wrapsImage(Declaration)) {
    Operands.push_back(
        get(TargetExtType::get(Handle.getContext(), "spirv.Image",
                               Handle.type_params(), Handle.int_params())));
  } else {
    for (Type *Parameter : Handle.type_params())
      Operands.push_back(get(Parameter));
    for (auto [Operand, Value] :
         zip(Declaration.inputs().drop_front(Handle.getNumTypeParameters()),
             Handle.int_params()))
      Operands.push_back(
          getInfo(Operand.Kind).Category == OperandCategory::Id
              ? getInteger(ConstantInt::get(
                    Type::getInt32Ty(Handle.getContext()), Value))
              : Value);
    // A shader's image has no access qualifier.
    if (Declaration.Opcode == Op::TypeImage &&
        Builder.getEnvironment().IsShader && Handle.getNumIntParameters() == 7)
      Operands.pop_back();
  }
  return getMachineOpcode(Declaration);
}

/// Returns the opcode that declares \p Ty, and appends its operands.
unsigned TypeTable::describe(Type *Ty, Words &Operands) {
  if (Ty->isVoidTy())
    return OpTypeVoid;
  if (Ty->isIntegerTy(1))
    return OpTypeBool;
  if (Ty->isIntegerTy()) {
    Operands.append({Ty->getIntegerBitWidth(), /*Signedness=*/0});
    return OpTypeInt;
  }
  if (Ty->isFloatingPointTy()) {
    Operands.push_back(Ty->getScalarSizeInBits());
    if (Ty->isBFloatTy())
      Operands.push_back(FPEncoding::BFloat16KHR);
    return OpTypeFloat;
  }
  if (isPointer(Ty)) {
    Operands.append(
        {getStorageClass(getAddressSpace(Ty)), get(getPointee(Ty))});
    return OpTypePointer;
  }
  if (isHandle(Ty))
    return describeHandle(*cast<TargetExtType>(Ty), Operands);

  for (Type *Part : Ty->subtypes())
    Operands.push_back(get(Part));
  uint64_t Count = getNumParts(Ty);
  if (Ty->isVectorTy()) {
    Operands.push_back(Count);
    return OpTypeVector;
  }
  if (Ty->isArrayTy()) {
    APInt Length(isUInt<31>(Count) ? 32 : 64, Count);
    Operands.push_back(getInteger(ConstantInt::get(Ty->getContext(), Length)));
    return OpTypeArray;
  }
  if (Count > Limit::StructMembers &&
      !Builder.getEnvironment().allows(Extension::SPV_INTEL_long_composites))
    Builder.fail("a struct has more than SPIR-V's limit of " +
                 Twine(Limit::StructMembers) + " members");
  return Ty->isStructTy() ? OpTypeStruct : OpTypeFunction;
}

Id TypeTable::declare(Type *Ty) {
  Words Operands(1);
  unsigned Opcode = describe(Ty, Operands);
  // Inline SPIR-V may spell a type that the module has anyway.
  Id Result = Builder.createId();
  if (Builder.getEnvironment().IsHLSL && !Ty->isAggregateType()) {
    Operands[0] = Opcode;
    if (auto [Known, IsNew] = Spelt.try_emplace(Operands, Result); !IsNew)
      return Types[Ty] = Known->second;
  }
  Operands[0] = Types[Ty] = Result;
  Builder.emit(Section::Globals, Opcode, Operands);

  if (auto *Struct = dyn_cast<StructType>(Ty)) {
    if (Struct->hasName())
      Builder.name(Result, Struct->getName());
    if (Struct->isPacked() && !Builder.getEnvironment().IsShader)
      Builder.decorate(Result, Decoration::CPacked);
  }
  return Result;
}
