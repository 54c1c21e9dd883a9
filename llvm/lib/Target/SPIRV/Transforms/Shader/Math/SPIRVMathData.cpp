//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Conversions, vector loads and stores, and shuffles on Vulkan, where no
/// instruction saturates or has a rounding mode of its own.
///
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVNumberExpansions.h"
#include "Mapping/SPIRVTypes.h"
#include "Transforms/Shader/Math/SPIRVMathCall.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {

/// The detail of a conversion.
enum Signs : unsigned { FromSigned = 1, ToSigned = 2 };

} // namespace

static Value *convertInteger(const MathCall &C) {
  Value *Source = C[0];
  if (C.Saturates || C.Name.starts_with("Sat"))
    Source = saturate(C.B, Source, C.Detail & FromSigned,
                      C.Ty->getScalarSizeInBits(), C.Detail & ToSigned);
  return C.B.CreateIntCast(Source, C.Ty, C.Detail & FromSigned);
}

static Value *convertToInteger(const MathCall &C) {
  IRBuilder<> &B = C.B;
  Value *Source = C[0];
  if (C.Rounding && C.Rounding != FPRoundingMode::RTZ)
    Source = B.CreateUnaryIntrinsic(
        C.Rounding == FPRoundingMode::RTE   ? Intrinsic::roundeven
        : C.Rounding == FPRoundingMode::RTP ? Intrinsic::ceil
                                            : Intrinsic::floor,
        Source);
  bool IsSigned = C.Detail & ToSigned;
  if (C.Saturates)
    return B.CreateIntrinsic(
        C.Ty, IsSigned ? Intrinsic::fptosi_sat : Intrinsic::fptoui_sat, Source);
  return IsSigned ? B.CreateFPToSI(Source, C.Ty) : B.CreateFPToUI(Source, C.Ty);
}

/// The bits of \p Source as floats of \p Width, which is less than its own.
static Value *narrowToBits(const MathCall &C, Value *Source, unsigned Width,
                           Value *Mode) {
  Type *From = Source->getType();
  return C.callLibrary(Width == 16 ? "to_half_bits" : "to_float_bits", From,
                       From->getWithNewType(C.B.getIntNTy(Width)),
                       {Source, Mode});
}

static Value *convertFloat(const MathCall &C) {
  unsigned Width = C.Ty->getScalarSizeInBits();
  if (C[0]->getType()->getScalarSizeInBits() <= Width ||
      (!C.Rounding && !skipsFloat(C[0]->getType(), C.Ty)))
    return C.B.CreateFPCast(C[0], C.Ty);
  Value *Mode = C.B.getInt32(C.Rounding.value_or(FPRoundingMode::RTE));
  return C.B.CreateBitCast(narrowToBits(C, C[0], Width, Mode), C.Ty);
}

static Value *convertFromInteger(const MathCall &C) {
  IRBuilder<> &B = C.B;
  Type *From = C[0]->getType();
  bool IsSigned = C.Detail & FromSigned;
  bool IsExact = int(From->getScalarSizeInBits()) <= C.Ty->getFPMantissaWidth();
  if (IsExact || !C.Rounding || C.Rounding == FPRoundingMode::RTE)
    return IsSigned ? B.CreateSIToFP(C[0], C.Ty) : B.CreateUIToFP(C[0], C.Ty);

  Value *Size = C[0], *IsNegative = B.getFalse();
  if (IsSigned) {
    Size = B.CreateBinaryIntrinsic(Intrinsic::abs, C[0], B.getFalse());
    IsNegative = B.CreateIsNeg(C[0]);
  }
  Size = B.CreateZExt(Size, From->getWithNewBitWidth(64));
  // Rounding twice in one direction does no harm.
  Type *Real = C.Ty->getScalarType()->isHalfTy()
                   ? C.Ty->getWithNewType(B.getFloatTy())
                   : C.Ty;
  return C.expand("FConvert", C.Ty,
                  C.callLibrary("from_integer", Real, Real,
                                {Size, IsNegative, B.getInt32(*C.Rounding)}));
}

/// Where vector number \p Index of type \p Ty is. The detail says whether three
/// lanes take the room of four.
static Value *getAddress(const MathCall &C, Value *Base, Value *Index,
                         Type *Ty) {
  IRBuilder<> &B = C.B;
  unsigned Lanes = std::max<unsigned>(getNumParts(Ty), 1);
  Lanes += C.Detail && Lanes == 3;
  Index = B.CreateZExtOrTrunc(
      Index, B.GetInsertBlock()->getDataLayout().getIndexType(Base->getType()));
  if (Lanes > 1)
    Index = B.CreateMul(Index, ConstantInt::get(Index->getType(), Lanes));
  return B.CreateInBoundsGEP(Ty->getScalarType(), Base, Index);
}

static Align getLaneAlignment(Type *Ty) {
  return Align(Ty->getScalarSizeInBits() / 8);
}

static Value *load(const MathCall &C, Type *Ty) {
  return C.B.CreateAlignedLoad(Ty, getAddress(C, C[1], C[0], Ty),
                               getLaneAlignment(Ty));
}

static Value *store(const MathCall &C, Value *Data) {
  Type *Ty = Data->getType();
  return C.B.CreateAlignedStore(Data, getAddress(C, C[2], C[1], Ty),
                                getLaneAlignment(Ty));
}

static Value *expandLoad(const MathCall &C) { return load(C, C.Ty); }
static Value *expandStore(const MathCall &C) { return store(C, C[0]); }

static Value *expandHalfLoad(const MathCall &C) {
  if (C.Ty->getScalarType()->isHalfTy())
    return nullptr;
  return convertFromHalfBits(C,
                             load(C, C.Ty->getWithNewType(C.B.getInt16Ty())));
}

static Value *expandHalfStore(const MathCall &C) {
  if (C[0]->getType()->getScalarType()->isHalfTy())
    return nullptr;
  Value *Mode = C.Operands.size() == 4 ? C[3] : nullptr;
  return store(C, convertToHalfBits(C, C[0], Mode));
}

static Value *expandPrefetch(const MathCall &C) {
  return C.B.CreateIntrinsic(Intrinsic::donothing, {});
}

static Value *expandShuffle(const MathCall &C) {
  IRBuilder<> &B = C.B;
  Type *From = C[0]->getType();
  Value *Mask = C.Operands.back();
  unsigned Lanes = getNumParts(From);
  bool HasTwo = C.Operands.size() == 3;
  if (!isPowerOf2_32(Lanes) || !C.Ty->isVectorTy() ||
      From->getScalarType() != C.Ty->getScalarType() ||
      (HasTwo && C[1]->getType() != From))
    return nullptr;

  Value *Result = PoisonValue::get(C.Ty);
  for (unsigned Lane : seq<unsigned>(getNumParts(C.Ty))) {
    Value *Choice =
        B.CreateZExtOrTrunc(B.CreateExtractElement(Mask, Lane), B.getInt32Ty());
    Value *Index = B.CreateAnd(Choice, Lanes - 1);
    Value *Chosen = B.CreateExtractElement(C[0], Index);
    if (HasTwo) {
      Value *IsFirst = B.CreateIsNull(B.CreateAnd(Choice, Lanes));
      Chosen =
          B.CreateSelect(IsFirst, Chosen, B.CreateExtractElement(C[1], Index));
    }
    Result = B.CreateInsertElement(Result, Chosen, Lane);
  }
  return Result;
}

// clang-format off
static constexpr MathFunction Table[] = {
    {"UConvert", "=i:i", convertInteger},
    {"SConvert", "=i:i", convertInteger, FromSigned | ToSigned},
    {"SatConvertSToU", "=i:i", convertInteger, FromSigned},
    {"SatConvertUToS", "=i:i", convertInteger, ToSigned},
    {"ConvertFToU", "=i:f", convertToInteger},
    {"ConvertFToS", "=i:f", convertToInteger, ToSigned},
    {"ConvertUToF", "=f:i", convertFromInteger},
    {"ConvertSToF", "=f:i", convertFromInteger, FromSigned},
    {"FConvert", "=f:f", convertFloat},

    {"vloadn", "=n:xpx", expandLoad},
    {"vload_half", "=f:xp", expandHalfLoad},
    {"vload_halfn", "=f:xpx", expandHalfLoad},
    {"vloada_halfn", "=f:xpx", expandHalfLoad, true},
    {"vstoren", "=v:nxp", expandStore},
    {"vstore_half vstore_halfn", "=v:fxp", expandHalfStore},
    {"vstore_half_r vstore_halfn_r", "=v:fxpx", expandHalfStore},
    {"vstorea_halfn", "=v:fxp", expandHalfStore, true},
    {"vstorea_halfn_r", "=v:fxpx", expandHalfStore, true},
    {"prefetch", "=v:px", expandPrefetch},

    {"shuffle", "=n:*i", expandShuffle},
    {"shuffle2", "=n:**i", expandShuffle},
};
// clang-format on

ArrayRef<MathFunction> SPIRV::getDataFunctions() { return Table; }
