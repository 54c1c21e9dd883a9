//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Images and samplers.
///
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVBuiltins.h"
#include "Mapping/SPIRVImageType.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVDiagnostics.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The sampler for the bits of a sampler_t: one for normalised coordinates,
/// three for the addressing mode, and two for the filter, which start at 1.
static Value *getLiteralSampler(BuiltinCall &Call, uint64_t Bits) {
  IRBuilder<> &B = Call.B;
  Word Filter =
      Bits & 0x20 ? SamplerFilterMode::Linear : SamplerFilterMode::Nearest;
  return Call.emit(
      "ConstantSampler", TargetExtType::get(B.getContext(), "spirv.Sampler"),
      {B.getInt32(Bits >> 1 & 7), B.getInt32(Bits & 1), B.getInt32(Filter)});
}

static bool hasAddressingMode(uint64_t Bits) {
  return (Bits >> 1 & 7) <= SamplerAddressingMode::RepeatMirrored;
}

static Value *getSampler(BuiltinCall &Call, Value *Given) {
  if (isHandle(Given->getType()))
    return Given;
  if (auto *Known = dyn_cast<ConstantInt>(Given)) {
    if (!hasAddressingMode(Known->getZExtValue()))
      reportError(Call.Call, "a sampler has no valid addressing mode");
    return getLiteralSampler(Call, Known->getZExtValue());
  }

  // The optimiser has merged calls for several constants. Try all there are.
  IRBuilder<> &B = Call.B;
  Given = B.CreateAnd(Given, 0x2f);
  Value *Chosen = getLiteralSampler(Call, 0);
  for (unsigned Bits : seq(1U, 0x30U)) {
    if (Bits & 0x10 || !hasAddressingMode(Bits))
      continue;
    Value *Matches =
        B.CreateICmpEQ(Given, ConstantInt::get(Given->getType(), Bits));
    Chosen = B.CreateSelect(Matches, getLiteralSampler(Call, Bits), Chosen);
  }
  return Chosen;
}

Value *SPIRV::expandSampler(BuiltinCall &Call) {
  return getSampler(Call, Call[0]);
}

/// Appends the image operands \p Mask, and how integer texels are extended.
static void addImageOperands(BuiltinCall &Call,
                             SmallVectorImpl<Value *> &Operands, Word Mask,
                             ArrayRef<Value *> Parameters) {
  // In OpenCL the image's format tells how a texel is written, and until 2025
  // its environment allowed no such operand on a write.
  bool IsRead = !Call.getType()->isVoidTy();
  if (((Call.Env.isAtLeast(1, 4) && IsRead) || Call.Env.IsShader) &&
      Call.Name.ends_with("i"))
    Mask |= Call.Name.ends_with("ui") ? ImageOperands::ZeroExtend
                                      : ImageOperands::SignExtend;
  if (Mask)
    Operands.push_back(Call.B.getInt32(Mask));
  append_range(Operands, Parameters);
}

Value *SPIRV::expandImageRead(BuiltinCall &Call) {
  IRBuilder<> &B = Call.B;
  SmallVector<Value *> Arguments(Call.Call.args());
  // In SPIR 1.2 a sampler is an integer, and only the mangled name tells.
  if (!isHandle(Call[1]->getType()) &&
      !Call.Call.getCalledOperand()->getName().contains("ocl_sampler")) {
    SmallVector<Value *> Operands{Call[0], Call[1]};
    addImageOperands(Call, Operands,
                     Call.size() == 3 ? ImageOperands::Sample : 0,
                     ArrayRef(Arguments).drop_front(2));
    return Call.emit("ImageRead", Call.getType(), Operands);
  }

  if (Arguments.size() < 3)
    return nullptr;
  if (Arguments.size() == 3)
    Arguments.push_back(ConstantFP::getZero(B.getFloatTy()));
  // The gradients of a 3D image have a fourth lane only in OpenCL C.
  for (Value *&Gradient : drop_begin(Arguments, 3))
    if (getNumParts(Gradient->getType()) == 4)
      Gradient = B.CreateShuffleVector(Gradient, {0, 1, 2});
  Value *Sampled = Call.sample(Call[0], getSampler(Call, Call[1]));
  SmallVector<Value *> Operands{Sampled, Call[2]};
  addImageOperands(Call, Operands,
                   Arguments.size() == 5 ? ImageOperands::Grad
                                         : ImageOperands::Lod,
                   ArrayRef(Arguments).drop_front(3));
  // A sample has four lanes, even of a depth image.
  Type *Texel = FixedVectorType::get(Call.getType()->getScalarType(), 4);
  Value *Result = Call.emit("ImageSampleExplicitLod", Texel, Operands);
  return Texel == Call.getType()
             ? Result
             : B.CreateExtractElement(Result, B.getInt32(0));
}

Value *SPIRV::expandImageWrite(BuiltinCall &Call) {
  SmallVector<Value *> Operands{Call[0], Call[1], Call[Call.size() - 1]};
  // Level 0 is how an image without levels is written.
  if (Call.size() == 4 && !PatternMatch::match(Call[2], PatternMatch::m_Zero()))
    addImageOperands(Call, Operands, ImageOperands::Lod, Call[2]);
  else
    addImageOperands(Call, Operands, 0, {});
  return Call.emit("ImageWrite", Call.getType(), Operands);
}

Value *SPIRV::expandImageSize(BuiltinCall &Call) {
  IRBuilder<> &B = Call.B;
  ImageType Image(Call[0]->getType());
  unsigned Dimensions = Image.getNumDimensions();
  unsigned Count = Image.getNumSizes();
  Type *Ty = B.getInt32Ty();
  if (Count > 1)
    Ty = FixedVectorType::get(Ty, Count);
  Value *Sizes =
      Image.isBuffer() || Image.isMultisampled()
          ? Call.emit("ImageQuerySize", Ty, Call[0])
          : Call.emit("ImageQuerySizeLod", Ty, {Call[0], B.getInt32(0)});

  if (unsigned Lanes = getNumParts(Call.getType())) {
    SmallVector<int, 4> Mask;
    for (unsigned I : seq(Lanes))
      Mask.push_back(I < Dimensions ? I : Count);
    return B.CreateShuffleVector(Sizes, Constant::getNullValue(Ty), Mask);
  }
  unsigned Index = Call.Name.ends_with("width")    ? 0
                   : Call.Name.ends_with("height") ? 1
                                                   : Count - 1;
  return B.CreateZExt(Count > 1 ? B.CreateExtractElement(Sizes, Index) : Sizes,
                      Call.getType());
}

Value *SPIRV::expandImageQuery(BuiltinCall &Call) {
  Value *Answer = Call.emit(Call.Row.Instruction, Call.getType(), Call[0]);
  if (!Call.Row.Detail)
    return Answer;
  return Call.B.CreateAdd(Answer,
                          ConstantInt::get(Call.getType(), Call.Row.Detail));
}
