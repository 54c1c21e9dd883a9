//===- SPIRVMathHalves.cpp - Floats that are stored as halves -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Halves in memory are bits, so that a device needs no arithmetic on them.
/// The library converts them exactly. GLSL's packing is far quicker, but it
/// rounds as the device likes, and need not keep subnormal numbers.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVTypes.h"
#include "Transforms/Shader/Math/SPIRVMathCall.h"
#include <cmath>

using namespace llvm;
using namespace llvm::SPIRV;

static bool canPack(const MathCall &C, Type *Real) {
  return C.Env.has(FeaturePackHalves) && Real->getScalarType()->isFloatTy();
}

/// Builds a \p Result from what \p Convert makes of each two lanes of
/// \p Source. A last lane that is alone goes with a zero.
static Value *mapPairs(IRBuilder<> &B, Type *Result, Value *Source,
                       function_ref<Value *(Value *)> Convert) {
  Type *From = Source->getType();
  Value *Zeros =
      Constant::getNullValue(FixedVectorType::get(From->getScalarType(), 2));
  if (!From->isVectorTy())
    return B.CreateExtractElement(
        Convert(B.CreateInsertElement(Zeros, Source, uint64_t(0))),
        uint64_t(0));
  Value *Whole = PoisonValue::get(Result), *Pair = nullptr;
  for (int Lane : seq<int>(getNumParts(From))) {
    if (Lane % 2 == 0)
      Pair = Convert(B.CreateShuffleVector(Source, Constant::getNullValue(From),
                                           {Lane, Lane + 1}));
    Whole = B.CreateInsertElement(Whole, B.CreateExtractElement(Pair, Lane % 2),
                                  Lane);
  }
  return Whole;
}

Value *SPIRV::convertFromHalfBits(const MathCall &C, Value *Bits) {
  IRBuilder<> &B = C.B;
  if (!canPack(C, C.Ty))
    return C.callLibrary("from_half_bits", C.Ty, C.Ty, Bits);
  return mapPairs(B, C.Ty, Bits, [&](Value *Pair) {
    return createInstructionCall(B, "glsl_UnpackHalf2x16",
                                 FixedVectorType::get(B.getFloatTy(), 2),
                                 B.CreateBitCast(Pair, B.getInt32Ty()));
  });
}

/// The nearest half to each of \p Floats, as a float. No step of it rounds but
/// the one that is meant to.
static Value *roundToHalf(const MathCall &C, Value *Floats) {
  IRBuilder<> &B = C.B;
  Type *Ty = Floats->getType();
  auto BitsOf = [&](double Number) {
    return C.getBits(ConstantFP::get(Ty, Number));
  };
  Value *Power = B.CreateBinaryIntrinsic(
      Intrinsic::umax, B.CreateAnd(C.getBits(Floats), BitsOf(INFINITY)),
      BitsOf(0x1p-14));
  // These divide and multiply powers of two, by their exponents.
  Value *LastPlace = B.CreateSub(Power, B.CreateSub(BitsOf(0x1p10), BitsOf(1)));
  Value *Inverse = B.CreateSub(B.CreateAdd(BitsOf(1), BitsOf(1)), LastPlace);
  Value *Count = B.CreateUnaryIntrinsic(
      Intrinsic::roundeven, B.CreateFMul(Floats, B.CreateBitCast(Inverse, Ty)));
  Value *Overflows =
      B.CreateFCmpOGE(C.getAbs(Floats), ConstantFP::get(Ty, 65520));
  return B.CreateFMul(
      Count, B.CreateBitCast(
                 B.CreateSelect(Overflows, BitsOf(INFINITY), LastPlace), Ty));
}

Value *SPIRV::convertToHalfBits(const MathCall &C, Value *Floats, Value *Mode) {
  IRBuilder<> &B = C.B;
  Type *From = Floats->getType(), *Bits = From->getWithNewType(B.getInt16Ty());
  Value *Nearest = B.getInt32(FPRoundingMode::RTE);
  if (!canPack(C, From) || (Mode && Mode != Nearest))
    return C.callLibrary("to_half_bits", From, Bits,
                         {Floats, Mode ? Mode : Nearest});
  if (Mode || C.Env.has(FeatureFloatControls))
    Floats = roundToHalf(C, Floats);
  return mapPairs(B, Bits, Floats, [&](Value *Pair) {
    return B.CreateBitCast(
        createInstructionCall(B, "glsl_PackHalf2x16", B.getInt32Ty(), Pair),
        FixedVectorType::get(B.getInt16Ty(), 2));
  });
}
