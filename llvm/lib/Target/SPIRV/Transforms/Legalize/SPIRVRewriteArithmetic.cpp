//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Rewrites, as plainer IR, the intrinsics on numbers that GlobalISel does not
/// translate or has no lowering for.
///
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVNumberExpansions.h"
#include "Mapping/SPIRVInstructionCall.h"
#include "Mapping/SPIRVTypeMapper.h"
#include "Mapping/SPIRVTypes.h"
#include "Transforms/Legalize/SPIRVIntrinsics.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// An ordinary conversion may not overflow.
static Value *convertSaturating(IRBuilder<> &B, Value *Source, Type *Ty,
                                bool IsSigned, const Environment &Env) {
  unsigned Bits = Ty->getScalarSizeInBits();
  APInt Min =
      IsSigned ? APInt::getSignedMinValue(Bits) : APInt::getMinValue(Bits);
  APInt Max =
      IsSigned ? APInt::getSignedMaxValue(Bits) : APInt::getMaxValue(Bits);
  auto AsFloat = [&](const APInt &Limit) {
    APFloat Value(Source->getType()->getScalarType()->getFltSemantics());
    Value.convertFromAPInt(Limit, IsSigned, APFloat::rmTowardZero);
    return ConstantFP::get(Source->getType(), Value);
  };
  auto Convert = [&](Value *From) {
    return IsSigned ? B.CreateFPToSI(From, Ty) : B.CreateFPToUI(From, Ty);
  };
  Value *Result;
  // Where the limits are exact floats, a GPU clamps in one instruction.
  if (Env.IsShader && int(Bits) <= Source->getType()->getFPMantissaWidth()) {
    Result = Convert(
        B.CreateMinNum(B.CreateMaxNum(Source, AsFloat(Min)), AsFloat(Max)));
    if (!IsSigned)
      return Result;
  } else {
    Result = Convert(Source);
    Result = B.CreateSelect(B.CreateFCmpOLT(Source, AsFloat(Min)),
                            ConstantInt::get(Ty, Min), Result);
    Result = B.CreateSelect(B.CreateFCmpOGT(Source, AsFloat(Max)),
                            ConstantInt::get(Ty, Max), Result);
  }
  return B.CreateSelect(B.CreateFCmpUNO(Source, Source),
                        Constant::getNullValue(Ty), Result);
}

namespace {

struct FixedPointOperation {
  Intrinsic::ID ID;
  bool IsDivision, IsSigned, Saturates;
};

} // namespace

static constexpr FixedPointOperation FixedPointOperations[] = {
    {Intrinsic::umul_fix, false, false, false},
    {Intrinsic::umul_fix_sat, false, false, true},
    {Intrinsic::smul_fix, false, true, false},
    {Intrinsic::smul_fix_sat, false, true, true},
    {Intrinsic::udiv_fix, true, false, false},
    {Intrinsic::udiv_fix_sat, true, false, true},
    {Intrinsic::sdiv_fix, true, true, false},
    {Intrinsic::sdiv_fix_sat, true, true, true}};

/// At twice the width, nothing overflows.
static Value *computeFixedPoint(IRBuilder<> &B, IntrinsicInst &Call,
                                FixedPointOperation Op) {
  unsigned Bits = Call.getType()->getScalarSizeInBits();
  Type *Wide = Call.getType()->getWithNewBitWidth(2 * Bits);
  Value *Left = B.CreateIntCast(Call.getArgOperand(0), Wide, Op.IsSigned);
  Value *Right = B.CreateIntCast(Call.getArgOperand(1), Wide, Op.IsSigned);
  uint64_t Scale = cast<ConstantInt>(Call.getArgOperand(2))->getZExtValue();

  Value *Result =
      Op.IsDivision
          ? B.CreateBinOp(Op.IsSigned ? Instruction::SDiv : Instruction::UDiv,
                          B.CreateShl(Left, Scale), Right)
          : B.CreateBinOp(Op.IsSigned ? Instruction::AShr : Instruction::LShr,
                          B.CreateMul(Left, Right),
                          ConstantInt::get(Wide, Scale));
  auto Limit = [&](Intrinsic::ID Keep, const APInt &Bound) {
    Result =
        B.CreateBinaryIntrinsic(Keep, Result, ConstantInt::get(Wide, Bound));
  };
  if (Op.Saturates && Op.IsSigned) {
    Limit(Intrinsic::smin, APInt::getSignedMaxValue(Bits).sext(2 * Bits));
    Limit(Intrinsic::smax, APInt::getSignedMinValue(Bits).sext(2 * Bits));
  } else if (Op.Saturates) {
    Limit(Intrinsic::umin, APInt::getMaxValue(Bits).zext(2 * Bits));
  }
  return B.CreateTrunc(Result, Call.getType());
}

/// A product with one bit of \p Right has no carries to lose.
static Value *multiplyWithoutCarry(IRBuilder<> &B, Value *Left, Value *Right) {
  unsigned Bits = Left->getType()->getScalarSizeInBits();
  Value *Sum = Constant::getNullValue(Left->getType());
  for (unsigned Bit : seq(Bits)) {
    Value *Factor = B.CreateAnd(Right, APInt::getOneBitSet(Bits, Bit));
    Sum = B.CreateXor(B.CreateMul(Left, Factor), Sum);
  }
  return Sum;
}

static Value *createPlain(IRBuilder<> &B, unsigned Opcode,
                          ArrayRef<Value *> Operands, Type *Ty) {
  if (Instruction::isCast(Opcode))
    return B.CreateCast(Instruction::CastOps(Opcode), Operands.front(), Ty);
  return B.CreateNAryOp(Opcode, Operands);
}

/// A kernel has one rounding mode and no exception flags, so there is nothing
/// to constrain.
static Value *unconstrain(IRBuilder<> &B, ConstrainedFPIntrinsic &Call) {
  SmallVector<Value *> Operands(Call.args());
  Operands.truncate(Call.getNonMetadataArgCount());
  if (auto *Compare = dyn_cast<ConstrainedFPCmpIntrinsic>(&Call))
    return B.CreateFCmp(Compare->getPredicate(), Operands[0], Operands[1]);

  switch (Call.getIntrinsicID()) {
#define INSTRUCTION(NAME, ARGUMENTS, ROUNDS, ID)                               \
  case Intrinsic::ID:                                                          \
    return createPlain(B, Instruction::NAME, Operands, Call.getType());
#define FUNCTION(NAME, ARGUMENTS, ROUNDS, ID)                                  \
  case Intrinsic::ID:                                                          \
    return B.CreateIntrinsic(Call.getType(), Intrinsic::NAME, Operands);
#include "llvm/IR/ConstrainedOps.def"
  default:
    return nullptr;
  }
}

/// The function \p Name of OpenCL.std, for floats of any shape.
static Value *callLibrary(IRBuilder<> &B, StringRef Name, Value *Argument) {
  Type *Ty = Argument->getType();
  if (Ty->getScalarSizeInBits() == 16) {
    Value *Float = B.CreateFPExt(Argument, Ty->getWithNewType(B.getFloatTy()));
    return B.CreateFPTrunc(callLibrary(B, Name, Float), Ty);
  }
  if (isNativeNumber(Ty))
    return createInstructionCall(B, "ocl_" + Name, Ty, Argument);
  Value *Result = PoisonValue::get(Ty);
  for (uint64_t Lane : seq(getNumParts(Ty)))
    Result = B.CreateInsertElement(
        Result, callLibrary(B, Name, B.CreateExtractElement(Argument, Lane)),
        Lane);
  return Result;
}

Value *SPIRV::rewriteArithmeticIntrinsic(IntrinsicInst &Call,
                                         const Environment &Env) {
  IRBuilder<> B(&Call);
  if (auto *Constrained = dyn_cast<ConstrainedFPIntrinsic>(&Call))
    return unconstrain(B, *Constrained);
  for (FixedPointOperation Op : FixedPointOperations)
    if (Op.ID == Call.getIntrinsicID())
      return computeFixedPoint(B, Call, Op);

  Type *Ty = Call.getType();
  auto Arg = [&](unsigned I) { return Call.getArgOperand(I); };
  switch (Call.getIntrinsicID()) {
  case Intrinsic::abs:
    if (!Env.has(FeatureExpandAbs) || cast<Constant>(Arg(1))->isOneValue())
      return nullptr;
    return B.CreateBinaryIntrinsic(Intrinsic::smax, Arg(0),
                                   B.CreateNeg(Arg(0)));
  case Intrinsic::clmul:
    return multiplyWithoutCarry(B, Arg(0), Arg(1));
  case Intrinsic::sincospi: {
    Value *Pair = B.CreateInsertValue(PoisonValue::get(Ty),
                                      callLibrary(B, "sinpi", Arg(0)), 0);
    return B.CreateInsertValue(Pair, callLibrary(B, "cospi", Arg(0)), 1);
  }
  case Intrinsic::modf: {
    Value *Whole = B.CreateUnaryIntrinsic(Intrinsic::trunc, Arg(0));
    Value *Pair = B.CreateInsertValue(PoisonValue::get(Ty),
                                      getSignedFraction(B, Arg(0), Whole), 0);
    return B.CreateInsertValue(Pair, Whole, 1);
  }
  case Intrinsic::ldexp:
  case Intrinsic::powi:
    if (Arg(1)->getType()->getScalarSizeInBits() <= 32)
      return nullptr;
    return B.CreateIntrinsic(Ty, Call.getIntrinsicID(),
                             {Arg(0), narrowExponent(B, Arg(1))}, &Call);
  case Intrinsic::get_rounding:
    return B.getInt32(unsigned(RoundingMode::NearestTiesToEven));
  case Intrinsic::fmuladd:
    if (TypeMapper(*Call.getModule(), Env).getOperandType(Ty) == Ty &&
        (Ty->getScalarSizeInBits() > 16 || !Env.has(FeatureWidenHalf))) {
      CallInst *Sum = createInstructionCall(
          B, Env.hasOpenCLLibrary() ? "ocl_mad" : "glsl_Fma", Ty,
          {Arg(0), Arg(1), Arg(2)});
      Sum->copyFastMathFlags(&Call);
      return Sum;
    }
    return B.CreateFAddFMF(B.CreateFMulFMF(Arg(0), Arg(1), &Call), Arg(2),
                           &Call);
  case Intrinsic::fptosi_sat:
  case Intrinsic::fptoui_sat:
    return convertSaturating(
        B, Arg(0), Ty, Call.getIntrinsicID() == Intrinsic::fptosi_sat, Env);
  case Intrinsic::lround:
  case Intrinsic::llround:
    return B.CreateFPToSI(B.CreateUnaryIntrinsic(Intrinsic::round, Arg(0)), Ty);
  case Intrinsic::lrint:
  case Intrinsic::llrint:
    return B.CreateFPToSI(B.CreateUnaryIntrinsic(Intrinsic::rint, Arg(0)), Ty);
  case Intrinsic::convert_to_fp16:
    return B.CreateBitCast(B.CreateFPTrunc(Arg(0), B.getHalfTy()), Ty);
  case Intrinsic::convert_from_fp16:
    return B.CreateFPExt(B.CreateBitCast(Arg(0), B.getHalfTy()), Ty);
  default:
    return nullptr;
  }
}
