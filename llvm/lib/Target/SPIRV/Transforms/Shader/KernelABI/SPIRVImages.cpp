//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Rewrites a kernel's image instructions as a shader's, whose images are
/// variables with a texel type, and whose samplers can do less.
///
//===----------------------------------------------------------------------===//

#include "Target/SPIRVDiagnostics.h"
#include "Transforms/Shader/KernelABI/SPIRVDescriptors.h"
#include "Transforms/Shader/KernelABI/SPIRVImageUses.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The bits of a sampler_t.
static constexpr Word Normalized = 0x01, Linear = 0x20, Nearest = 0x10;

namespace {
/// The types of a texel and of one of its lanes.
struct Texels {
  Type *Whole, *Lane;
};

class ImageLowering {
public:
  explicit ImageLowering(KernelInterface &Interface)
      : B(Interface.Kernel.getContext()), Bound(Interface, B),
        Env(Interface.Shared.Env) {
    for (Argument &Parameter : Interface.Kernel.args())
      if (holdsHandle(Parameter.getType()))
        Bound.bindArgument(Parameter);
  }

  void lowerAll(ArrayRef<ImageUse> Uses);

private:
  Value *normalize(Value *Coordinates, Value *Bits, Argument &Image,
                   Type *Texel);
  Texels chooseTexels(Type *Given, SmallVectorImpl<Value *> &Operands,
                      unsigned Index);
  Value *convertRead(Value *Texel, Type *To);
  void shareTexel(CallInst &Access, SmallVectorImpl<Value *> &Operands,
                  unsigned Index);
  Value *lowerSample(const ImageUse &Use, SmallVectorImpl<Value *> &Operands);
  Value *lowerRead(const ImageUse &Use, SmallVectorImpl<Value *> &Operands);
  Value *lowerWrite(const ImageUse &Use, SmallVectorImpl<Value *> &Operands);
  Value *lowerQuery(const ImageUse &Use, SmallVectorImpl<Value *> &Operands);
  Value *askHost(const ImageUse &Use, Word Instruction, Word FirstConstant);
  Value *lower(const ImageUse &Use);

  IRBuilder<> B;
  Descriptors Bound;
  const Environment &Env;
  /// The arguments that the host must normalise.
  SmallPtrSet<Value *, 2> NormalizedSamplers;
};

} // namespace

/// Scales \p Coordinates, unless the sampler \p Bits say that they are scaled.
Value *ImageLowering::normalize(Value *Coordinates, Value *Bits,
                                Argument &Image, Type *Texel) {
  ImageType Ty(Image.getType());
  Value *IsScaled = B.CreateIsNotNull(B.CreateAnd(Bits, Normalized));
  Value *IsLinear = B.CreateIsNotNull(B.CreateAnd(Bits, Linear));
  if (IsScaled == B.getTrue())
    return Coordinates;

  // One lane stands for a scalar here.
  auto AsVector = [&](Value *V) {
    return V->getType()->isVectorTy() ? V : B.CreateVectorSplat(1, V);
  };
  Type *SizesTy = B.getInt32Ty();
  if (Ty.getNumSizes() > 1)
    SizesTy = FixedVectorType::get(SizesTy, Ty.getNumSizes());
  Value *Sizes = AsVector(
      createInstructionCall(B, "ImageQuerySizeLod", SizesTy,
                            {Bound.loadImage(Image, Texel), B.getInt32(0)}));
  Value *Scaled = AsVector(Coordinates);
  for (uint64_t Lane : seq(Ty.getNumDimensions())) {
    // A texel's centre is still in it after the division has rounded.
    Value *Given = B.CreateExtractElement(Scaled, Lane);
    Value *Centre =
        B.CreateFAdd(B.CreateUnaryIntrinsic(Intrinsic::floor, Given),
                     ConstantFP::get(Given->getType(), 0.5));
    Value *Size =
        B.CreateUIToFP(B.CreateExtractElement(Sizes, Lane), Given->getType());
    Scaled = B.CreateInsertElement(
        Scaled, B.CreateFDiv(B.CreateSelect(IsLinear, Given, Centre), Size),
        Lane);
  }
  return B.CreateSelect(IsScaled, Coordinates,
                        B.CreateBitCast(Scaled, Coordinates->getType()));
}

/// Vulkan's texels have four lanes of 32 bits.
static FixedVectorType *getTexelType(Type *Given) {
  LLVMContext &Context = Given->getContext();
  return FixedVectorType::get(Given->isFPOrFPVectorTy()
                                  ? Type::getFloatTy(Context)
                                  : Type::getInt32Ty(Context),
                              4);
}

static Value *convertTexel(IRBuilder<> &B, Value *Texel, Type *To) {
  unsigned Lanes = getNumParts(Texel->getType());
  if (!To->isVectorTy())
    Texel = B.CreateExtractElement(Texel, uint64_t(0));
  else if (!Lanes)
    Texel = B.CreateVectorSplat(getNumParts(To), Texel);
  else if (Lanes != getNumParts(To))
    Texel = B.CreateShuffleVector(
        Texel, map_to_vector(seq<int>(getNumParts(To)),
                             [&](int I) { return I % int(Lanes); }));
  return To->isFPOrFPVectorTy() ? B.CreateFPCast(Texel, To)
                                : B.CreateZExtOrTrunc(Texel, To);
}

/// For an access whose image operands are at \p Index. The sign of integers
/// goes into the type, as the operands tell it only from SPIR-V 1.4, and not to
/// SPIRV-Cross.
Texels ImageLowering::chooseTexels(Type *Given,
                                   SmallVectorImpl<Value *> &Operands,
                                   unsigned Index) {
  FixedVectorType *Plain = getTexelType(Given);
  Word Mask = Operands.size() > Index ? getConstant(Operands[Index], 0) : 0;
  Word Signs = Mask & (ImageOperands::SignExtend | ImageOperands::ZeroExtend);
  if (Signs && !Env.isAtLeast(1, 4))
    Operands[Index] = B.getInt32(Mask & ~Signs);
  if (Signs != ImageOperands::SignExtend)
    return {Plain, Plain->getElementType()};
  return {getSignedType(B.getContext(), 4), getSignedType(B.getContext(), 1)};
}

Value *ImageLowering::convertRead(Value *Texel, Type *To) {
  if (isHandle(Texel->getType()))
    Texel = createInstructionCall(B, "Bitcast", getTexelType(To), Texel);
  return convertTexel(B, Texel, To);
}

/// Makes barriers order an access, whose image operands are at \p Index.
void ImageLowering::shareTexel(CallInst &Access,
                               SmallVectorImpl<Value *> &Operands,
                               unsigned Index) {
  if (Operands.size() == Index)
    Operands.push_back(B.getInt32(0));
  if (auto *Mask = dyn_cast<ConstantInt>(Operands[Index]);
      Mask && Mask->getLimitedValue() & ImageOperands::Lod)
    reportError(Access,
                "on Vulkan, an image that can be written has no levels");
  if (Env.Memory == MemoryModel::Vulkan)
    Operands[Index] =
        B.CreateOr(Operands[Index], ImageOperands::NonPrivateTexel);
}

/// The sampler_t of a call of OpConstantSampler.
static Word getBits(const CallInst &Sampler) {
  auto Get = [&](unsigned I) {
    return cast<ConstantInt>(Sampler.getArgOperand(I))->getZExtValue();
  };
  return Get(0) << 1 | Get(1) |
         (Get(2) == SamplerFilterMode::Linear ? Linear : Nearest);
}

Value *ImageLowering::lowerSample(const ImageUse &Use,
                                  SmallVectorImpl<Value *> &Operands) {
  Argument &Image = *Use.Image;
  auto [Texel, Lane] = chooseTexels(Use.Call->getType(), Operands, 2);
  Value *&Coordinates = Operands[1];
  if (Coordinates->getType()->isIntOrIntVectorTy())
    Coordinates = B.CreateSIToFP(
        Coordinates, Coordinates->getType()->getWithNewType(B.getFloatTy()));

  Value *Sampler;
  if (auto *Parameter = dyn_cast<Argument>(Use.Sampler)) {
    if (NormalizedSamplers.contains(Parameter))
      Coordinates = normalize(
          Coordinates,
          Bound.getPushed(Clspv::NormalizedSamplerMaskPushConstant, *Parameter),
          Image, Lane);
    Sampler = Bound.loadArgument(*Parameter, Parameter->getType());
  } else {
    Word Bits = getBits(*cast<CallInst>(Use.Sampler));
    if (!ImageType(Image.getType()).isFlat()) {
      Coordinates = normalize(Coordinates, B.getInt32(Bits), Image, Lane);
      Bits |= Normalized;
    }
    Sampler = Bound.loadLiteralSampler(Bits);
  }
  Operands[0] = createInstructionCall(
      B, "SampledImage",
      ImageType(Image.getType()).forShader("spirv.SampledImage", Lane),
      {Bound.loadImage(Image, Lane), Sampler});
  return convertRead(
      createInstructionCall(B, "ImageSampleExplicitLod", Texel, Operands),
      Use.Call->getType());
}

/// OpenCL's coordinates may have a lane to spare, which SPIRV-Cross would keep.
static void trimCoordinates(IRBuilder<> &B, Value *&Coordinates,
                            const Argument &Image) {
  if (getNumParts(Coordinates->getType()) == 4 &&
      ImageType(Image.getType()).getNumSizes() == 3)
    Coordinates = B.CreateShuffleVector(Coordinates, {0, 1, 2});
}

Value *ImageLowering::lowerRead(const ImageUse &Use,
                                SmallVectorImpl<Value *> &Operands) {
  Argument &Image = *Use.Image;
  auto [Texel, Lane] = chooseTexels(Use.Call->getType(), Operands, 2);
  Operands[0] = Bound.loadImage(Image, Lane);
  trimCoordinates(B, Operands[1], Image);
  bool IsStorage = ImageType(Image.getType()).isStorage();
  if (IsStorage)
    shareTexel(*Use.Call, Operands, 2);
  return convertRead(
      createInstructionCall(B, IsStorage ? "ImageRead" : "ImageFetch", Texel,
                            Operands),
      Use.Call->getType());
}

Value *ImageLowering::lowerWrite(const ImageUse &Use,
                                 SmallVectorImpl<Value *> &Operands) {
  if (!ImageType(Use.Image->getType()).isStorage())
    reportError(*Use.Call, "an image whose type is read-only is written");
  auto [Texel, Lane] = chooseTexels(Operands[2]->getType(), Operands, 3);
  Operands[0] = Bound.loadImage(*Use.Image, Lane);
  Operands[2] =
      convertTexel(B, Operands[2], getTexelType(Operands[2]->getType()));
  if (isHandle(Texel))
    Operands[2] = createInstructionCall(B, "Bitcast", Texel, Operands[2]);
  trimCoordinates(B, Operands[1], *Use.Image);
  shareTexel(*Use.Call, Operands, 3);
  return createInstructionCall(B, "ImageWrite", B.getVoidTy(), Operands);
}

/// The host gives OpenCL's constant, and SPIR-V counts from the first.
Value *ImageLowering::askHost(const ImageUse &Use, Word Instruction,
                              Word FirstConstant) {
  Value *Answer = Bound.getPushed(Instruction, *Use.Image);
  return B.CreateZExtOrTrunc(B.CreateSub(Answer, B.getInt32(FirstConstant)),
                             Use.Call->getType());
}

Value *ImageLowering::lowerQuery(const ImageUse &Use,
                                 SmallVectorImpl<Value *> &Operands) {
  Word Opcode = Use.Info->Opcode;
  if (Opcode == Op::ImageQueryOrder)
    return askHost(Use, Clspv::ImageArgumentInfoChannelOrderPushConstant,
                   /*CL_R*/ 0x10B0);
  if (Opcode == Op::ImageQueryFormat)
    return askHost(Use, Clspv::ImageArgumentInfoChannelDataTypePushConstant,
                   /*CL_SNORM_INT8*/ 0x10D0);

  ImageType Image(Use.Image->getType());
  Type *Ty = Use.Call->getType();
  if (Opcode == Op::ImageQueryLevels && Image.isStorage())
    return ConstantInt::get(Ty, 1);
  Operands[0] = Bound.loadImage(*Use.Image);
  if (Opcode != Op::ImageQuerySize && Opcode != Op::ImageQuerySizeLod)
    return createInstructionCall(B, Use.Info->Name.drop_front(strlen("Op")), Ty,
                                 Operands);
  // A shader must name a level if the image has any, and only then.
  if (!Image.hasLevels())
    return createInstructionCall(B, "ImageQuerySize", Ty, Operands[0]);
  Operands.resize(2, B.getInt32(0));
  return createInstructionCall(B, "ImageQuerySizeLod", Ty, Operands);
}

static bool isQuery(const ImageUse &Use) {
  return Use.Info->Name.starts_with("OpImageQuery");
}

/// Null, after an error, if a shader cannot do that.
Value *ImageLowering::lower(const ImageUse &Use) {
  B.SetInsertPoint(Use.Call);
  SmallVector<Value *> Operands(Use.Call->args());
  if (isQuery(Use))
    return lowerQuery(Use, Operands);
  if (Use.Info->Opcode == Op::ImageSampleExplicitLod && Use.Sampler &&
      !ImageType(Use.Image->getType()).isStorage())
    return lowerSample(Use, Operands);
  if (Use.Info->Opcode == Op::ImageRead)
    return lowerRead(Use, Operands);
  if (Use.Info->Opcode == Op::ImageWrite)
    return lowerWrite(Use, Operands);
  reportError(*Use.Call, Use.Info->Name + " is not available on Vulkan");
  return nullptr;
}

void ImageLowering::lowerAll(ArrayRef<ImageUse> Uses) {
  for (const ImageUse &Use : Uses)
    if (Use.Sampler && !ImageType(Use.Image->getType()).isFlat())
      NormalizedSamplers.insert(Use.Sampler);
  // The queries come last, as they take the texel type of some other use.
  for (bool Queries : {false, true})
    for (const ImageUse &Use : Uses)
      if (isQuery(Use) == Queries)
        replaceAndErase(*Use.Call, lower(Use));
}

static bool isImageOrSampler(const Instruction &I) {
  Type *Ty = I.getType();
  return isNamed(Ty, "spirv.Image") || isNamed(Ty, "spirv.Sampler") ||
         isNamed(Ty, "spirv.SampledImage");
}

void SPIRV::lowerImages(KernelInterface &Interface) {
  ImageLowering Lowering(Interface);
  SmallVector<ImageUse> Uses = findImageUses(Interface.Kernel);
  if (hasFailed(Interface.Shared.M))
    return;
  SmallVector<Instruction *> OldHandles(make_pointer_range(
      make_filter_range(instructions(Interface.Kernel), isImageOrSampler)));
  Lowering.lowerAll(Uses);
  for (Instruction *Handle : OldHandles)
    replaceAndErase(*Handle, nullptr);
}
