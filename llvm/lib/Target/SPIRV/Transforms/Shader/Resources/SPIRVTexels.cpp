//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Shader/Resources/SPIRVTexels.h"
#include "Mapping/SPIRVInstructionCall.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVDiagnostics.h"
#include "Transforms/Utils/SPIRVAccesses.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

// The parameters of an image's type.
enum { Dimension = 0, Format = 5 };

/// No format has doubles. As in Direct3D, each is two lanes of integers.
static Resource splitDoubles(Resource Given) {
  if (Given.getContents()->isDoubleTy()) {
    LLVMContext &Context = Given.Ty->getContext();
    Given.Ty =
        TargetExtType::get(Context, "spirv.Image", Type::getInt32Ty(Context),
                           Given.Ty->int_params());
    Given.Lanes = std::min(2 * Given.Lanes, 4U);
  }
  return Given;
}

TypedBuffer::TypedBuffer(Module &M, const Resource &Given)
    : Described(splitDoubles(Given)) {
  LLVMContext &Context = M.getContext();
  Type *Lane = Described.getContents();
  Source = FixedVectorType::get(Lane, 4);
  if (Lane->getScalarSizeInBits() < 32)
    Lane = Lane->isIntegerTy() ? Type::getInt32Ty(Context)
                               : Type::getFloatTy(Context);
  Operand = Wide = FixedVectorType::get(Lane, 4);
  if (isSigned()) {
    unsigned Bits = Lane->getScalarSizeInBits();
    Operand = getSignedType(Context, 4, Bits);
    Lane = getSignedType(Context, 1, Bits);
  }
  Variable = new GlobalVariable(
      M,
      TargetExtType::get(Context, "spirv.Image", Lane,
                         Described.Ty->int_params()),
      /*isConstant=*/true, GlobalValue::ExternalLinkage, nullptr, "", nullptr,
      GlobalValue::NotThreadLocal, AddressSpace::Descriptor);
}

Value *TypedBuffer::loadImage(IRBuilder<> &B, Value *Element) {
  Described.selectElement(B, Element);
  Value *Image =
      createInstructionCall(B, "Load", Variable->getValueType(), Variable);
  if (Described.Indexed == Resource::NonUniformly && !isa<Constant>(Element))
    createInstructionCall(B, "Decorate", B.getVoidTy(),
                          {Image, B.getInt32(Decoration::NonUniform)});
  return Image;
}

Value *TypedBuffer::read(IRBuilder<> &B, Value *Image, Value *Texel) {
  Value *Lanes = createInstructionCall(
      B, Described.isUniform() ? "ImageFetch" : "ImageRead", Operand,
      {Image, Texel});
  if (isSigned())
    Lanes = createInstructionCall(B, "Bitcast", Wide, Lanes);
  return Wide->isFPOrFPVectorTy() ? B.CreateFPTrunc(Lanes, Source)
                                  : B.CreateTrunc(Lanes, Source);
}

void TypedBuffer::write(IRBuilder<> &B, Value *Image, Value *Texel,
                        Value *Lanes) {
  Lanes = Wide->isFPOrFPVectorTy() ? B.CreateFPExt(Lanes, Wide)
                                   : B.CreateIntCast(Lanes, Wide, isSigned());
  if (isSigned())
    Lanes = createInstructionCall(B, "Bitcast", Operand, Lanes);
  createInstructionCall(B, "ImageWrite", B.getVoidTy(), {Image, Texel, Lanes});
}

/// How many lanes of a texel are kept.
static unsigned countLanes(const Resource &Described) {
  const EnumerantInfo *Info = findEnumerant(
      OperandKind::ImageFormat, Described.Ty->getIntParameter(Format));
  if (!Info || Info->Value == ImageFormat::Unknown)
    return Described.Lanes;
  // The names are such as Rg32f and R11fG11fB10f.
  return Info->Value == ImageFormat::R11fG11fB10f ? 3
         : Info->Name.starts_with("Rgb")          ? 4
         : Info->Name.starts_with("Rg")           ? 2
                                                  : 1;
}

/// The first lane that \p Access is of.
static Value *buildFirstLane(IRBuilder<> &B, Instruction &Access,
                             unsigned LaneBits) {
  APInt Bytes(32, 0);
  Value *Rest = getAddress(Access)->stripAndAccumulateConstantOffsets(
      Access.getDataLayout(), Bytes, /*AllowNonInbounds=*/true);
  Value *Offset = isa<CallInst>(Rest)
                      ? B.getInt(Bytes)
                      : B.CreatePtrToInt(getAddress(Access), B.getInt32Ty());
  return B.CreateLShr(Offset, Log2_32(LaneBits / 8));
}

void TypedBuffer::lower(Instruction &Access, Value *Element, Value *Texel) {
  Type *Lane = Described.getContents(), *Ty = Access.getAccessType();
  unsigned LaneBits = Lane->getScalarSizeInBits();
  unsigned Count = Ty->getPrimitiveSizeInBits() / LaneBits;
  if (!is_contained({Dim::Buffer, Dim::Dim1D},
                    Described.Ty->getIntParameter(Dimension)))
    return reportError(Access, "this image has more than one dimension");
  if (Access.isAtomic() || !Count || Count > 4 ||
      Ty->getPrimitiveSizeInBits() % LaneBits)
    return reportError(
        Access, "a typed buffer can only be read and written in whole lanes");

  IRBuilder<> B(&Access);
  Value *Image = loadImage(B, Element);
  Value *First = buildFirstLane(B, Access, LaneBits);
  Type *Part = Count == 1 ? Lane : FixedVectorType::get(Lane, Count);
  auto GetLane = [&](unsigned I) {
    return I ? B.CreateAdd(First, B.getInt32(I)) : First;
  };
  bool IsAtStart = First == B.getInt32(0);
  if (isa<LoadInst>(Access)) {
    Value *Lanes = read(B, Image, Texel), *Result = PoisonValue::get(Part);
    if (Count == 1)
      Result = B.CreateExtractElement(Lanes, First);
    else if (IsAtStart)
      Result =
          Count == 4
              ? Lanes
              : B.CreateShuffleVector(Lanes, createSequentialMask(0, Count, 0));
    else
      for (unsigned I : seq(Count))
        Result = B.CreateInsertElement(
            Result, B.CreateExtractElement(Lanes, GetLane(I)), I);
    return replaceAndErase(Access, B.CreateBitCast(Result, Ty));
  }

  // A vector of three has the size of four, and no format.
  unsigned Kept = countLanes(Described);
  bool IsWhole =
      IsAtStart &&
      (Count >= Kept || (Count == 3 && !Described.Ty->getIntParameter(Format)));
  Value *Given = B.CreateBitCast(Access.getOperand(0), Part);
  Value *Lanes = Given;
  if (!IsWhole || Count != 4) {
    Lanes = IsWhole ? Constant::getNullValue(Source) : read(B, Image, Texel);
    for (unsigned I : seq(Count))
      Lanes = B.CreateInsertElement(
          Lanes, Count == 1 ? Given : B.CreateExtractElement(Given, I),
          GetLane(I));
  }
  write(B, Image, Texel, Lanes);
  Access.eraseFromParent();
}

Value *TypedBuffer::buildSize(IRBuilder<> &B, Value *Element) {
  return createInstructionCall(B, "ImageQuerySize", B.getInt32Ty(),
                               loadImage(B, Element));
}
