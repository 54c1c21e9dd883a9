//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The math, common, geometric and relational functions on Vulkan.
///
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVNumberExpansions.h"
#include "Mapping/SPIRVTypes.h"
#include "Transforms/Shader/Math/SPIRVMathCall.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Constant *getNumber(Type *Ty, double Value) {
  return ConstantFP::get(Ty, Value);
}

static bool isDouble(const Type *Ty) {
  return Ty->getScalarType()->isDoubleTy();
}

static Value *copySign(const MathCall &C, Value *Size, Value *Sign) {
  return C.B.CreateCopySign(Size, Sign);
}

static Value *isInfinite(const MathCall &C, Value *X) {
  return C.B.createIsFPClass(X, fcInf);
}

/// Computes on 16-bit floats in float, and rounds the result.
template <auto Expand> static Value *inFloat(const MathCall &C) {
  auto Widen = [&](Type *Ty) {
    return Ty->getScalarType()->is16bitFPTy()
               ? Ty->getWithNewType(C.B.getFloatTy())
               : Ty;
  };
  MathCall Wide = C;
  Wide.Ty = Widen(C.Ty);
  for (Value *&Operand : Wide.Operands)
    Operand = C.B.CreateFPExt(Operand, Widen(Operand->getType()));
  Value *Result = Expand(Wide);
  return Result ? C.B.CreateFPTrunc(Result, C.Ty) : nullptr;
}

// The library, and the instructions of GLSL.std.450 that are less precise.

static Value *callLibrary(const MathCall &C) {
  return C.callLibrary(C.Name, C[0]->getType(), C.Ty, C.Operands);
}

static Value *callGLSL(const MathCall &C, StringRef Name,
                       ArrayRef<Value *> Operands) {
  return createLanewiseCall(C.B, "glsl_" + Name, C.Ty, Operands);
}

static Value *callGLSLIfApproximate(const MathCall &C) {
  if (!C.IsApproximate || isDouble(C.Ty))
    return callLibrary(C);
  if (C.Name == "exp10")
    return callGLSL(
        C, "Exp2",
        C.B.CreateFMul(C[0], getNumber(C.Ty, numbers::ln10 / numbers::ln2)));
  if (C.Name == "log10")
    return C.B.CreateFMul(callGLSL(C, "Log2", C[0]),
                          getNumber(C.Ty, numbers::ln2 / numbers::ln10));
  return callGLSL(C, findInstruction(getGLSLInstructions(), C.Detail)->Name,
                  C.Operands);
}

/// The instruction is defined for positive numbers alone.
static Value *expandPower(const MathCall &C) {
  if (!C.IsApproximate || isDouble(C.Ty))
    return callLibrary(C);
  IRBuilder<> &B = C.B;
  Value *Size = callGLSL(C, "Pow", {C.getAbs(C[0]), C[1]});
  Value *Half = B.CreateFMul(C[1], getNumber(C.Ty, 0.5));
  Value *IsOdd =
      B.CreateFCmpONE(B.CreateUnaryIntrinsic(Intrinsic::floor, Half), Half);
  return B.CreateSelect(IsOdd, copySign(C, Size, C[0]), Size);
}

/// A function with a prefix, by the one without. The detail says whether that
/// may be approximate.
static Value *expandUnprefixed(const MathCall &C) {
  MathCall Plain = C;
  Plain.IsApproximate |= C.Detail;
  return Plain.expand(C.Name.split('_').second, C.Ty, C.Operands);
}

static Value *expandQuotient(const MathCall &C) {
  return C.B.CreateFDiv(C.Operands.size() == 2 ? C[0] : getNumber(C.Ty, 1),
                        C.Operands.back());
}

static Value *expandInverseRoot(const MathCall &C) {
  IRBuilder<> &B = C.B;
  if (isDouble(C.Ty))
    return B.CreateFDiv(getNumber(C.Ty, 1),
                        B.CreateUnaryIntrinsic(Intrinsic::sqrt, C[0]));
  Value *Result = callGLSL(C, "InverseSqrt", C[0]);
  if (C.IsApproximate || !C.Env.has(FeatureFloatControls))
    return Result;
  // The instruction is defined for positive numbers alone.
  Value *Zero = getNumber(C.Ty, 0);
  Value *Special =
      B.CreateSelect(B.CreateFCmpOEQ(C[0], Zero),
                     copySign(C, ConstantFP::getInfinity(C.Ty), C[0]),
                     ConstantFP::getNaN(C.Ty));
  return B.CreateSelect(B.CreateFCmpOGT(C[0], Zero), Result, Special);
}

/// The library's exponents have 32 bits.
static Value *expandWithExponent(const MathCall &C) {
  Value *Exponent = C[1];
  if (Exponent->getType()->getScalarSizeInBits() > 32)
    Exponent = narrowExponent(C.B, Exponent);
  return C.callLibrary(C.Name, C.Ty, C.Ty, {C[0], Exponent});
}

/// The product of two halves is exact in float. Rounding the sum to an odd
/// float, if it is inexact, keeps the second rounding right.
static Value *fuseHalves(const MathCall &C) {
  IRBuilder<> &B = C.B;
  Value *Product = B.CreateFMul(C[0], C[1]), *Sum = B.CreateFAdd(Product, C[2]);
  Value *FromAddend = B.CreateFSub(Sum, Product);
  Value *Lost = B.CreateFSub(Product, B.CreateFSub(Sum, FromAddend));
  Lost = B.CreateFAdd(Lost, B.CreateFSub(C[2], FromAddend));

  Value *Bits = C.getBits(Sum);
  Value *IsBeyond = B.CreateLShr(B.CreateXor(Bits, C.getBits(Lost)), 31);
  Value *Odd =
      B.CreateBitCast(B.CreateOr(B.CreateSub(Bits, IsBeyond), 1), C.Ty);
  return B.CreateSelect(B.CreateFCmpONE(Lost, getNumber(C.Ty, 0)), Odd, Sum);
}

static Value *expandFusedMultiplyAdd(const MathCall &C) {
  if (C.IsApproximate)
    return C.expand("mad", C.Ty, C.Operands);
  if (C.Env.allows(Extension::SPV_KHR_fma) &&
      !C.Ty->getScalarType()->isBFloatTy())
    return createLanewiseCall(C.B, "FmaKHR", C.Ty, C.Operands);
  if (C.Env.has(FeatureFusedFMA) && !C.Ty->getScalarType()->is16bitFPTy())
    return callGLSL(C, "Fma", C.Operands);
  return C.Ty->getScalarType()->isHalfTy() ? inFloat<fuseHalves>(C)
                                           : inFloat<callLibrary>(C);
}

// Functions with a second result. OpenCL's store it, and LLVM's return both.

static Value *getSecondResult(const MathCall &C) {
  return C.callLibrary((C.Name + "_second").str(), C[0]->getType(), C.Ty,
                       C.Operands);
}

static Value *getFraction(const MathCall &C, Value *Whole) {
  IRBuilder<> &B = C.B;
  if (C.Name == "modf")
    return getSignedFraction(B, C[0], Whole);

  Type *Ty = Whole->getType();
  Value *Zero = getNumber(Ty, 0), *Rest = B.CreateFSub(C[0], Whole);
  APFloat BelowOne(Ty->getScalarType()->getFltSemantics(), 1);
  BelowOne.next(/*nextDown=*/true);
  Rest = B.CreateSelect(B.CreateFCmpOEQ(Rest, getNumber(Ty, 1)),
                        ConstantFP::get(Ty, BelowOne), Rest);
  return B.CreateSelect(B.createIsFPClass(C[0], fcInf | fcZero),
                        copySign(C, Zero, C[0]), Rest);
}

/// The detail is the intrinsic that gives the whole part, for modf and fract.
static Value *expandTwoResults(const MathCall &C) {
  IRBuilder<> &B = C.B;
  MathCall Part = C;
  Part.Ty = C[0]->getType();
  Value *Pointer = C.Ty->isStructTy() ? nullptr : Part.Operands.pop_back_val();

  Value *First, *Second;
  if (C.Detail) {
    Second = B.CreateUnaryIntrinsic(C.Detail, C[0]);
    First = getFraction(C, Second);
  } else if (C.Name == "sincos") {
    First = C.expand("sin", Part.Ty, C[0]);
    Second = C.expand("cos", Part.Ty, C[0]);
  } else {
    First = inFloat<callLibrary>(Part);
    Part.Ty = Pointer ? Part.Ty->getWithNewType(B.getInt32Ty())
                      : C.Ty->getStructElementType(1);
    Second = inFloat<getSecondResult>(Part);
  }
  if (Pointer) {
    B.CreateStore(Second, Pointer);
    return First;
  }
  Value *Both = B.CreateInsertValue(PoisonValue::get(C.Ty), First, 0);
  return B.CreateInsertValue(Both, Second, 1);
}

// Functions of a few instructions.

/// The instruction may round a tie either way.
static Value *expandRound(const MathCall &C) {
  IRBuilder<> &B = C.B;
  Value *Whole = B.CreateUnaryIntrinsic(Intrinsic::trunc, C[0]);
  Value *IsAway = B.CreateFCmpOGE(C.getAbs(B.CreateFSub(C[0], Whole)),
                                  getNumber(C.Ty, 0.5));
  Value *Away = B.CreateFAdd(Whole, copySign(C, getNumber(C.Ty, 1), C[0]));
  return B.CreateSelect(IsAway, Away, Whole);
}

/// Its result has the sign of the divisor.
static Value *expandModulo(const MathCall &C) {
  IRBuilder<> &B = C.B;
  Value *Rest = C.expand("fmod", C.Ty, C.Operands);
  Value *Moved = copySign(C, Rest, C[1]);
  return B.CreateSelect(B.CreateFCmpOEQ(Moved, Rest), Moved,
                        B.CreateFAdd(Rest, C[1]));
}

static Value *expandPositiveDifference(const MathCall &C) {
  Value *IsBelow = C.B.CreateFCmpOLE(C[0], C[1]);
  return C.B.CreateSelect(IsBelow, getNumber(C.Ty, 0),
                          C.B.CreateFSub(C[0], C[1]));
}

static Value *expandByMagnitude(const MathCall &C) {
  IRBuilder<> &B = C.B;
  auto Wins = C.Name == "maxmag" ? CmpInst::FCMP_OGT : CmpInst::FCMP_OLT;
  Value *Left = C.getAbs(C[0]), *Right = C.getAbs(C[1]);
  Value *Result = expandAsIntrinsic(C);
  Result = B.CreateSelect(B.CreateFCmp(Wins, Left, Right), C[0], Result);
  return B.CreateSelect(B.CreateFCmp(Wins, Right, Left), C[1], Result);
}

/// Compares bits, since a device may take subnormal numbers for zero.
static Value *expandNextAfter(const MathCall &C) {
  IRBuilder<> &B = C.B;
  Value *From = C.getBits(C[0]), *To = C.getBits(C[1]);
  Type *Ty = From->getType();
  Value *One = ConstantInt::get(Ty, 1);
  Value *Sign = B.CreateAnd(To, APInt::getSignMask(Ty->getScalarSizeInBits()));
  Value *IsInward = B.CreateIsNeg(B.CreateXor(From, To));
  IsInward = B.CreateOr(IsInward, B.CreateICmpUGT(From, To));
  Value *Next = B.CreateAdd(From, B.CreateOr(B.CreateSExt(IsInward, Ty), One));
  Value *IsZero = B.CreateIsNull(B.CreateShl(From, 1));
  Next = B.CreateSelect(IsZero, B.CreateOr(Sign, One), Next);

  Value *AreEqual = B.CreateIsNull(B.CreateShl(B.CreateOr(From, To), 1));
  AreEqual = B.CreateOr(AreEqual, B.CreateICmpEQ(From, To));
  Next = B.CreateBitCast(B.CreateSelect(AreEqual, To, Next), C.Ty);
  return B.CreateSelect(B.CreateFCmpUNO(C[0], C[1]), ConstantFP::getNaN(C.Ty),
                        Next);
}

static Value *expandNaN(const MathCall &C) {
  Value *Quiet = C.getBits(ConstantFP::getQNaN(C.Ty));
  Value *Code = C.B.CreateZExtOrTrunc(C[0], Quiet->getType());
  return C.B.CreateBitCast(C.B.CreateOr(Code, Quiet), C.Ty);
}

static Value *expandSign(const MathCall &C) {
  IRBuilder<> &B = C.B;
  Value *Zero = getNumber(C.Ty, 0);
  Value *Size =
      B.CreateSelect(B.CreateFCmpOEQ(C[0], Zero), Zero, getNumber(C.Ty, 1));
  Value *Signed = copySign(C, Size, C[0]);
  return B.CreateSelect(B.CreateFCmpUNO(C[0], C[0]), Zero, Signed);
}

static Value *expandAngle(const MathCall &C) {
  double Factor = C.Name == "degrees" ? 180 / numbers::pi : numbers::pi / 180;
  return C.B.CreateFMul(C[0], getNumber(C.Ty, Factor));
}

static Value *expandClamp(const MathCall &C) {
  return C.B.CreateMinNum(C.B.CreateMaxNum(C[0], C[1]), C[2]);
}

static Value *expandMix(const MathCall &C) {
  return C.expand("mad", C.Ty, {C.B.CreateFSub(C[1], C[0]), C[2], C[0]});
}

static Value *expandStep(const MathCall &C) {
  return C.B.CreateSelect(C.B.CreateFCmpOLT(C[1], C[0]), getNumber(C.Ty, 0),
                          getNumber(C.Ty, 1));
}

static Value *expandSmoothStep(const MathCall &C) {
  IRBuilder<> &B = C.B;
  Value *Offset = B.CreateFSub(C[2], C[0]);
  Value *T = B.CreateFDiv(Offset, B.CreateFSub(C[1], C[0]));
  T = C.expand("fclamp", C.Ty, {T, getNumber(C.Ty, 0), getNumber(C.Ty, 1)});
  Value *Rest =
      C.expand("mad", C.Ty, {T, getNumber(C.Ty, -2), getNumber(C.Ty, 3)});
  return B.CreateFMul(B.CreateFMul(T, T), Rest);
}

// Geometry.

static Value *dot(const MathCall &C, Value *Left, Value *Right) {
  Type *Ty = Left->getType();
  if (Ty->isVectorTy() && getNumParts(Ty) <= MaxVulkanLanes)
    return createInstructionCall(C.B, "Dot", Ty->getScalarType(),
                                 {Left, Right});
  Value *Products = C.B.CreateFMul(Left, Right);
  if (!Ty->isVectorTy())
    return Products;
  return C.B.CreateFAddReduce(getNumber(Ty->getScalarType(), -0.0), Products);
}

static Value *expandDot(const MathCall &C) { return dot(C, C[0], C[1]); }

static Value *expandCross(const MathCall &C) {
  IRBuilder<> &B = C.B;
  unsigned Lanes = getNumParts(C.Ty);
  if (Lanes != 3 && Lanes != 4)
    return nullptr;
  auto Term = [&](Value *Left, Value *Right) {
    Left =
        B.CreateShuffleVector(Left, ArrayRef({1, 2, 0, 3}).take_front(Lanes));
    Right =
        B.CreateShuffleVector(Right, ArrayRef({2, 0, 1, 3}).take_front(Lanes));
    return B.CreateFMul(Left, Right);
  };
  Value *Forward = Term(C[0], C[1]);
  Value *Result = B.CreateFSub(Forward, Term(C[1], C[0]));
  if (Lanes == 3)
    return Result;
  return B.CreateInsertElement(Result, getNumber(C.Ty->getScalarType(), 0), 3);
}

static Value *multiplyLanes(const MathCall &C, Value *Vector, Value *Factor) {
  if (unsigned Lanes = getNumParts(Vector->getType()))
    Factor = C.B.CreateVectorSplat(Lanes, Factor);
  return C.B.CreateFMul(Vector, Factor);
}

static Value *getLargestSize(const MathCall &C, Value *X) {
  Value *Sizes = C.getAbs(X);
  return X->getType()->isVectorTy() ? C.B.CreateFPMaxReduce(Sizes) : Sizes;
}

/// A factor that keeps the sum of the squares of \p X in range.
static Value *getScale(const MathCall &C, Value *X) {
  Type *Ty = X->getType()->getScalarType();
  return C.callLibrary("scale_for_squares", Ty, Ty, getLargestSize(C, X));
}

static Value *expandLength(const MathCall &C) {
  IRBuilder<> &B = C.B;
  Value *X = C.Operands.size() == 2 ? B.CreateFSub(C[0], C[1]) : C[0];
  if (!X->getType()->isVectorTy())
    return C.getAbs(X);
  if (C.IsApproximate)
    return B.CreateUnaryIntrinsic(Intrinsic::sqrt, dot(C, X, X));
  Value *Scale = getScale(C, X);
  X = multiplyLanes(C, X, Scale);
  return B.CreateFDiv(B.CreateUnaryIntrinsic(Intrinsic::sqrt, dot(C, X, X)),
                      Scale);
}

static Value *expandNormalize(const MathCall &C) {
  IRBuilder<> &B = C.B;
  Value *X = C[0];
  if (!C.IsApproximate && C.Env.has(FeatureFloatControls)) {
    // Infinite lanes alone decide the direction.
    Value *Units =
        B.CreateSelect(isInfinite(C, X), copySign(C, getNumber(C.Ty, 1), X),
                       B.CreateFMul(X, getNumber(C.Ty, 0)));
    X = B.CreateSelect(isInfinite(C, getLargestSize(C, X)), Units, X);
  }
  if (!C.IsApproximate)
    X = multiplyLanes(C, X, getScale(C, X));
  Value *Square = dot(C, X, X);
  Type *Ty = Square->getType();
  Value *IsZero = B.CreateFCmpOEQ(Square, getNumber(Ty, 0));
  return multiplyLanes(C, X,
                       B.CreateSelect(IsZero, getNumber(Ty, 1),
                                      C.expand("native_rsqrt", Ty, Square)));
}

// Relations.

static Value *expandClassTest(const MathCall &C) {
  return C.B.createIsFPClass(C[0], C.Detail);
}

static Value *expandSignTest(const MathCall &C) {
  return C.B.CreateIsNeg(C.getBits(C[0]));
}

static Value *expandComparison(const MathCall &C) {
  return C.B.CreateFCmp(CmpInst::Predicate(C.Detail), C[0], C[1]);
}

// clang-format off
static constexpr MathFunction Table[] = {
    {"acosh acospi asinh asinpi atanh atanpi cbrt cospi erf erfc expm1 lgamma "
     "log1p logb sinpi tanpi tgamma", "=F:F", inFloat<callLibrary>},
    {"atan2pi fmod hypot remainder", "=F:FF", inFloat<callLibrary>},
    {"pow", "=F:FF", inFloat<expandPower>},
    {"ilogb", "=i:F", inFloat<callLibrary>},
    {"ldexp pown rootn", "=F:Fi", inFloat<expandWithExponent>},
    {"fma", "=F:FFF", expandFusedMultiplyAdd},

    {"sin", "=F:F", inFloat<callGLSLIfApproximate>, GLSL::Sin},
    {"cos", "=F:F", inFloat<callGLSLIfApproximate>, GLSL::Cos},
    {"tan", "=F:F", inFloat<callGLSLIfApproximate>, GLSL::Tan},
    {"asin", "=F:F", inFloat<callGLSLIfApproximate>, GLSL::Asin},
    {"acos", "=F:F", inFloat<callGLSLIfApproximate>, GLSL::Acos},
    {"atan", "=F:F", inFloat<callGLSLIfApproximate>, GLSL::Atan},
    {"atan2", "=F:FF", inFloat<callGLSLIfApproximate>, GLSL::Atan2},
    {"sinh", "=F:F", inFloat<callGLSLIfApproximate>, GLSL::Sinh},
    {"cosh", "=F:F", inFloat<callGLSLIfApproximate>, GLSL::Cosh},
    {"tanh", "=F:F", inFloat<callGLSLIfApproximate>, GLSL::Tanh},
    {"exp", "=F:F", inFloat<callGLSLIfApproximate>, GLSL::Exp},
    {"exp2 exp10", "=F:F", inFloat<callGLSLIfApproximate>, GLSL::Exp2},
    {"log", "=F:F", inFloat<callGLSLIfApproximate>, GLSL::Log},
    {"log2 log10", "=F:F", inFloat<callGLSLIfApproximate>, GLSL::Log2},
    {"powr", "=F:FF", inFloat<callGLSLIfApproximate>, GLSL::Pow},
    {"rsqrt", "=F:F", inFloat<expandInverseRoot>},

    // Not even the 8,192 ulps of half_ allow for GLSL's absolute errors.
    {"native_cos native_exp native_exp2 native_exp10 native_log native_log2 "
     "native_log10 native_rsqrt native_sin native_sqrt native_tan half_exp "
     "half_exp2 half_exp10 fast_normalize", "=F:F", expandUnprefixed, true},
    {"half_cos half_log half_log2 half_log10 half_rsqrt half_sin half_sqrt "
     "half_tan", "=F:F", expandUnprefixed, false},
    {"native_powr", "=F:FF", expandUnprefixed, true},
    {"half_powr", "=F:FF", expandUnprefixed, false},
    {"fast_length", "=s:F", expandUnprefixed, true},
    {"fast_distance", "=s:FF", expandUnprefixed, true},
    {"native_recip half_recip", "=F:F", expandQuotient},
    {"native_divide half_divide", "=F:FF", expandQuotient},

    {"frexp lgamma_r sincos", "=F:Fp", expandTwoResults},
    {"remquo", "=F:FFp", expandTwoResults},
    {"modf", "=F:Fp", expandTwoResults, Intrinsic::trunc},
    {"fract", "=F:Fp", expandTwoResults, Intrinsic::floor},

    {"ceil", "=F:F", expandAsIntrinsic, Intrinsic::ceil},
    {"fabs", "=F:F", expandAsIntrinsic, Intrinsic::fabs},
    {"floor", "=F:F", expandAsIntrinsic, Intrinsic::floor},
    {"rint", "=F:F", expandAsIntrinsic, Intrinsic::roundeven},
    {"sqrt", "=F:F", expandAsIntrinsic, Intrinsic::sqrt},
    {"trunc", "=F:F", expandAsIntrinsic, Intrinsic::trunc},
    {"copysign", "=F:FF", expandAsIntrinsic, Intrinsic::copysign},
    {"fmax fmax_common", "=F:FF", expandAsIntrinsic, Intrinsic::maxnum},
    {"fmin fmin_common", "=F:FF", expandAsIntrinsic, Intrinsic::minnum},
    {"mad", "=F:FFF", expandAsIntrinsic, Intrinsic::fmuladd},

    {"round", "=F:F", expandRound},
    {"FMod", "=F:FF", expandModulo},
    {"fdim", "=F:FF", expandPositiveDifference},
    {"maxmag", "=F:FF", expandByMagnitude, Intrinsic::maxnum},
    {"minmag", "=F:FF", expandByMagnitude, Intrinsic::minnum},
    {"nextafter", "=F:FF", expandNextAfter},
    {"nan", "=f:i", expandNaN},
    {"sign", "=F:F", expandSign},
    {"degrees radians", "=F:F", inFloat<expandAngle>},
    {"fclamp", "=F:FFF", expandClamp},
    {"mix", "=F:FFF", expandMix},
    {"step", "=F:FF", expandStep},
    {"smoothstep", "=F:FFF", inFloat<expandSmoothStep>},

    {"Dot", "=s:FF", expandDot},
    {"cross", "=F:FF", inFloat<expandCross>},
    {"length", "=s:F", inFloat<expandLength>},
    {"distance", "=s:FF", inFloat<expandLength>},
    {"normalize", "=F:F", inFloat<expandNormalize>},

    {"IsNan", "=t:F", expandClassTest, fcNan},
    {"IsInf", "=t:F", expandClassTest, fcInf},
    {"IsFinite", "=t:F", expandClassTest, fcFinite},
    {"IsNormal", "=t:F", expandClassTest, fcNormal},
    {"SignBitSet", "=t:F", expandSignTest},
    {"Ordered", "=t:FF", expandComparison, CmpInst::FCMP_ORD},
    {"Unordered", "=t:FF", expandComparison, CmpInst::FCMP_UNO},
    {"LessOrGreater", "=t:FF", expandComparison, CmpInst::FCMP_ONE},
};
// clang-format on

ArrayRef<MathFunction> SPIRV::getFloatFunctions() { return Table; }
