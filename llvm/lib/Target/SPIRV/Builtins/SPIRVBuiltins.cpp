//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What all expanders share, and the one for builtins that are an instruction.
///
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVBuiltins.h"
#include "Mapping/SPIRVTypes.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

SmallVector<Type *> BuiltinCall::getPointees() const {
  SmallVector<Type *> Pointees;
  for (auto [Argument, Parameter] : zip(Call.args(), Parameters))
    if (Argument->getType()->isPointerTy())
      Pointees.push_back(Parameter.Pointee);
  return Pointees;
}

Value *BuiltinCall::getScope() const {
  return B.getInt32(Name.contains("sub_group") || Name.contains(".wave.")
                        ? Scope::Subgroup
                    : Name.ends_with("device") ? Scope::Device
                                               : Scope::Workgroup);
}

Value *BuiltinCall::load(StringRef Variable, Type *Ty) const {
  return loadBuiltIn(B, Variable, Ty);
}

Value *BuiltinCall::sample(Value *Image, Value *Sampler) const {
  auto *Ty = cast<TargetExtType>(Image->getType());
  return emit("SampledImage",
              TargetExtType::get(Ty->getContext(), "spirv.SampledImage",
                                 Ty->type_params(), Ty->int_params()),
              {Image, Sampler});
}

Value *BuiltinCall::splatLike(Value *Scalar, Type *Like) const {
  if (!Like->isVectorTy() || Scalar->getType()->isVectorTy())
    return Scalar;
  return B.CreateVectorSplat(getNumParts(Like), Scalar);
}

Value *SPIRV::expandInstruction(BuiltinCall &Call) {
  IRBuilder<> &B = Call.B;
  auto [Result, Parameters] = Call.Row.Signature.split(':');
  const InstructionInfo &Info =
      *findInstruction(getInstructions(), ("Op" + Call.Row.Instruction).str());

  SmallVector<Value *> Operands;
  unsigned Next = 0;
  for (OperandInfo Operand : Info.inputs()) {
    if (Operand.Kind == OperandKind::IdScope) {
      Operands.push_back(Call.getScope());
    } else if (Operand.Kind != OperandKind::IdRef) {
      Operands.push_back(B.getInt32(Call.Row.Detail));
    } else if (Next != Call.size()) {
      Value *Argument = Call[Next];
      Operands.push_back(Parameters[Next++] == 'b' ? B.CreateIsNotNull(Argument)
                                                   : Argument);
    }
  }
  if (Result != "b")
    return Call.emit(Call.Row.Instruction, Call.getType(), Operands,
                     Call.getPointees());
  return B.CreateZExt(Call.emit(Call.Row.Instruction, B.getInt1Ty(), Operands),
                      Call.getType());
}
