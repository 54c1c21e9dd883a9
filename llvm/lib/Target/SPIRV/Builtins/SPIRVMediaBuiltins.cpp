//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// cl_amd_media_ops, as plain IR. Programs call these wherever they take the
/// device for one of AMD's, and SPIR-V has no instruction for them.
///
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVBuiltins.h"
#include "Mapping/SPIRVTypes.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Value *getByte(IRBuilder<> &B, Value *Words, unsigned Index) {
  return B.CreateAnd(B.CreateLShr(Words, 8 * Index), 0xff);
}

Value *SPIRV::expandMediaAlign(BuiltinCall &Call) {
  Value *Bits =
      Call.Name.ends_with("bytealign") ? Call.B.CreateShl(Call[2], 3) : Call[2];
  return Call.B.CreateIntrinsic(Intrinsic::fshr, Call.getType(),
                                {Call[0], Call[1], Bits});
}

Value *SPIRV::expandMediaPack(BuiltinCall &Call) {
  IRBuilder<> &B = Call.B;
  if (Call.Name != "amd_pack")
    return B.CreateUIToFP(getByte(B, Call[0], Call.Name.back() - '0'),
                          Call.getType());
  if (getNumParts(Call[0]->getType()) != 4 || !Call.getType()->isIntegerTy(32))
    return nullptr;
  Value *Words =
      B.CreateFPToUI(Call[0], FixedVectorType::get(B.getInt32Ty(), 4));
  return B.CreateBitCast(
      B.CreateTrunc(Words, FixedVectorType::get(B.getInt8Ty(), 4)),
      Call.getType());
}

/// The mean of each pair of bytes, rounded as the third word says.
Value *SPIRV::expandMediaMean(BuiltinCall &Call) {
  IRBuilder<> &B = Call.B;
  Value *Differences = B.CreateXor(Call[0], Call[1]);
  Value *Halves = B.CreateAnd(B.CreateLShr(Differences, 1), 0x7f7f7f7f);
  Value *Mean = B.CreateAdd(B.CreateAnd(Call[0], Call[1]), Halves);
  return B.CreateAdd(
      Mean, B.CreateAnd(B.CreateAnd(Differences, Call[2]), 0x01010101));
}

Value *SPIRV::expandMediaDifferences(BuiltinCall &Call) {
  IRBuilder<> &B = Call.B;
  Value *Sum = Constant::getNullValue(Call[0]->getType());
  for (unsigned Index : seq(4)) {
    Value *Left = getByte(B, Call[0], Index);
    Value *Difference = B.CreateSub(Left, getByte(B, Call[1], Index));
    Sum = B.CreateAdd(
        Sum, B.CreateBinaryIntrinsic(Intrinsic::abs, Difference, B.getFalse()));
  }
  if (Sum->getType() != Call.getType())
    Sum = B.CreateAddReduce(Sum);
  return B.CreateAdd(Call[2],
                     Call.Name.ends_with("hi") ? B.CreateShl(Sum, 16) : Sum);
}
