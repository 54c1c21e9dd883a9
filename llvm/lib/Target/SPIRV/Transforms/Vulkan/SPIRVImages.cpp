//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Rewrites a kernel's image instructions as a shader's. Where the program
/// chooses between images or samplers, the instruction is repeated for each.
///
//===----------------------------------------------------------------------===//

#include "Target/SPIRVDiagnostics.h"
#include "Transforms/SPIRVChoices.h"
#include "Transforms/Vulkan/SPIRVDescriptors.h"
#include "Transforms/Vulkan/SPIRVRewrite.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The bits of a sampler_t.
static constexpr Word Normalized = 0x01, Linear = 0x20, Nearest = 0x10;

namespace {

/// An instruction, with the one image and sampler that it is given.
struct ImageUse {
  CallInst *Call;
  const InstructionInfo *Info;
  std::array<Value *, 2> Handles;
};

class ImageLowering {
public:
  explicit ImageLowering(KernelInterface &Interface)
      : B(Interface.Kernel.getContext()), Bound(Interface, B) {
    for (Argument &Parameter : Interface.Kernel.args())
      if (holdsHandle(Parameter.getType()))
        Bound.bindArgument(Parameter);
  }

  void add(ImageUse Use);
  void lowerAll();

private:
  Value *normalize(Value *Coordinates, Value *Bits, Argument &Image,
                   Type *Texel);
  Value *lowerSample(const ImageUse &Use, SmallVectorImpl<Value *> &Operands);
  Value *lowerRead(const ImageUse &Use, SmallVectorImpl<Value *> &Operands);
  Value *lowerWrite(const ImageUse &Use, SmallVectorImpl<Value *> &Operands);
  Value *lowerQuery(const ImageUse &Use, SmallVectorImpl<Value *> &Operands);

  IRBuilder<> B;
  Descriptors Bound;
  SmallVector<ImageUse> Uses;
  /// The arguments that the host must normalise.
  SmallPtrSet<Value *, 2> NormalizedSamplers;
};

} // namespace

static const InstructionInfo *getInstruction(const Value *V) {
  const auto *Call = dyn_cast<CallInst>(V);
  std::optional<InstructionCall> Found =
      Call && Call->getCalledFunction()
          ? InstructionCall::match(*Call->getCalledFunction())
          : std::nullopt;
  return Found && !Found->IsExtended ? Found->Info : nullptr;
}

static bool isInstruction(const Value *V, Word Opcode) {
  const InstructionInfo *Info = getInstruction(V);
  return Info && Info->Opcode == Opcode &&
         hasOperands(*cast<CallInst>(V), *Info);
}

void ImageLowering::add(ImageUse Use) {
  for (Value *&Handle : Use.Handles) {
    if (!Handle)
      continue;
    SmallVector<Value *> Choices = findChoices(Handle);
    if (Choices.empty())
      return replaceAndErase(*Use.Call, nullptr);
    if (!all_of(Choices, [](Value *V) {
          return isa<Argument>(V) || isInstruction(V, Op::ConstantSampler);
        }))
      return reportError(
          *Use.Call,
          "on Vulkan, an image or a sampler cannot be kept in memory");
    Value *Chosen = numberChoices(
        Handle, [&](Value *V) { return find(Choices, V) - Choices.begin(); });
    for (unsigned I : seq<unsigned>(1, Choices.size())) {
      Handle = Choices[I];
      B.SetInsertPoint(Use.Call);
      Instruction &Copy =
          cloneIf(*Use.Call, B.CreateICmpEQ(Chosen, B.getInt32(I)));
      add({cast<CallInst>(&Copy), Use.Info, Use.Handles});
    }
    Handle = Choices.front();
  }
  if (Use.Handles[1] && !ImageType(Use.Handles[0]->getType()).isFlat())
    NormalizedSamplers.insert(Use.Handles[1]);
  Uses.push_back(Use);
}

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

/// Makes barriers order an access, whose image operands are at \p Index.
static void shareTexel(CallInst &Access, SmallVectorImpl<Value *> &Operands,
                       unsigned Index) {
  IRBuilder<> B(&Access);
  if (Operands.size() == Index)
    Operands.push_back(B.getInt32(0));
  if (auto *Mask = dyn_cast<ConstantInt>(Operands[Index]);
      Mask && Mask->getLimitedValue() & ImageOperands::Lod)
    reportError(Access,
                "on Vulkan, an image that can be written has no levels");
  Operands[Index] = B.CreateOr(Operands[Index], ImageOperands::NonPrivateTexel);
}

static Word getBits(const CallInst &Sampler) {
  auto Get = [&](unsigned I) {
    return cast<ConstantInt>(Sampler.getArgOperand(I))->getZExtValue();
  };
  return Get(0) << 1 | Get(1) |
         (Get(2) == SamplerFilterMode::Linear ? Linear : Nearest);
}

Value *ImageLowering::lowerSample(const ImageUse &Use,
                                  SmallVectorImpl<Value *> &Operands) {
  auto &Image = cast<Argument>(*Use.Handles[0]);
  FixedVectorType *Texel = getTexelType(Use.Call->getType());
  Type *Lane = Texel->getElementType();
  Value *&Coordinates = Operands[1];
  if (Coordinates->getType()->isIntOrIntVectorTy())
    Coordinates = B.CreateSIToFP(
        Coordinates, Coordinates->getType()->getWithNewType(B.getFloatTy()));

  Value *Sampler;
  if (auto *Parameter = dyn_cast<Argument>(Use.Handles[1])) {
    if (NormalizedSamplers.contains(Parameter))
      Coordinates = normalize(
          Coordinates,
          Bound.getPushed(Clspv::NormalizedSamplerMaskPushConstant, *Parameter),
          Image, Lane);
    Sampler = Bound.loadArgument(*Parameter, Parameter->getType());
  } else {
    Word Bits = getBits(*cast<CallInst>(Use.Handles[1]));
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
  return convertTexel(
      B, createInstructionCall(B, "ImageSampleExplicitLod", Texel, Operands),
      Use.Call->getType());
}

Value *ImageLowering::lowerRead(const ImageUse &Use,
                                SmallVectorImpl<Value *> &Operands) {
  auto &Image = cast<Argument>(*Use.Handles[0]);
  FixedVectorType *Texel = getTexelType(Use.Call->getType());
  Operands[0] = Bound.loadImage(Image, Texel->getElementType());
  bool IsStorage = ImageType(Image.getType()).isStorage();
  if (IsStorage)
    shareTexel(*Use.Call, Operands, 2);
  return convertTexel(
      B,
      createInstructionCall(B, IsStorage ? "ImageRead" : "ImageFetch", Texel,
                            Operands),
      Use.Call->getType());
}

Value *ImageLowering::lowerWrite(const ImageUse &Use,
                                 SmallVectorImpl<Value *> &Operands) {
  if (!ImageType(Use.Handles[0]->getType()).isStorage())
    reportError(*Use.Call, "an image whose type is read-only is written");
  FixedVectorType *Texel = getTexelType(Operands[2]->getType());
  Operands[0] =
      Bound.loadImage(cast<Argument>(*Use.Handles[0]), Texel->getElementType());
  Operands[2] = convertTexel(B, Operands[2], Texel);
  shareTexel(*Use.Call, Operands, 3);
  return createInstructionCall(B, "ImageWrite", B.getVoidTy(), Operands);
}

Value *ImageLowering::lowerQuery(const ImageUse &Use,
                                 SmallVectorImpl<Value *> &Operands) {
  auto &Image = cast<Argument>(*Use.Handles[0]);
  Type *Ty = Use.Call->getType();
  // The host gives OpenCL's constants, which start at CL_R and CL_SNORM_INT8.
  if (Use.Info->Opcode == Op::ImageQueryOrder)
    return B.CreateZExtOrTrunc(
        B.CreateSub(
            Bound.getPushed(Clspv::ImageArgumentInfoChannelOrderPushConstant,
                            Image),
            B.getInt32(0x10B0)),
        Ty);
  if (Use.Info->Opcode == Op::ImageQueryFormat)
    return B.CreateZExtOrTrunc(
        B.CreateSub(
            Bound.getPushed(Clspv::ImageArgumentInfoChannelDataTypePushConstant,
                            Image),
            B.getInt32(0x10D0)),
        Ty);

  Operands[0] = Bound.loadImage(Image);
  if (ImageType(Image.getType()).isStorage() &&
      Use.Info->Opcode == Op::ImageQueryLevels)
    return ConstantInt::get(Ty, 1);
  if (!ImageType(Image.getType()).hasLevels() &&
      Use.Info->Opcode == Op::ImageQuerySizeLod)
    return createInstructionCall(B, "ImageQuerySize", Ty, Operands[0]);
  return createInstructionCall(B, Use.Info->Name.drop_front(2), Ty, Operands);
}

void ImageLowering::lowerAll() {
  // A query takes the texel type of some other use.
  auto IsQuery = [](const ImageUse &Use) {
    return Use.Info->Name.starts_with("OpImageQuery");
  };
  auto Queries = to_vector(make_filter_range(Uses, IsQuery));
  erase_if(Uses, IsQuery);
  append_range(Uses, Queries);
  for (const ImageUse &Use : Uses) {
    B.SetInsertPoint(Use.Call);
    SmallVector<Value *> Operands(Use.Call->args());
    Value *Result;
    if (IsQuery(Use))
      Result = lowerQuery(Use, Operands);
    else if (Use.Info->Opcode == Op::ImageSampleExplicitLod && Use.Handles[1] &&
             !ImageType(Use.Handles[0]->getType()).isStorage())
      Result = lowerSample(Use, Operands);
    else if (Use.Info->Opcode == Op::ImageRead)
      Result = lowerRead(Use, Operands);
    else if (Use.Info->Opcode == Op::ImageWrite)
      Result = lowerWrite(Use, Operands);
    else
      return reportError(*Use.Call,
                         Use.Info->Name + " is not available on Vulkan");
    replaceAndErase(*Use.Call, Result);
  }
}

void SPIRV::lowerImages(KernelInterface &Interface) {
  ImageLowering Lowering(Interface);

  SmallVector<CallInst *> Calls;
  SmallVector<Instruction *> Handles;
  for (Instruction &I : instructions(Interface.Kernel)) {
    const InstructionInfo *Info = getInstruction(&I);
    if (any_of(ArrayRef<StringRef>{"spirv.Image", "spirv.Sampler",
                                   "spirv.SampledImage"},
               [&](StringRef Name) { return isNamed(I.getType(), Name); }))
      Handles.push_back(&I);
    else if (Info && Info->Class == InstructionClass::Image &&
             hasOperands(*cast<CallInst>(&I), *Info))
      Calls.push_back(cast<CallInst>(&I));
  }
  for (CallInst *Call : Calls) {
    std::array<Value *, 2> Given{Call->getArgOperand(0)};
    if (isInstruction(Given[0], Op::SampledImage))
      Given = {cast<User>(Given[0])->getOperand(0),
               cast<User>(Given[0])->getOperand(1)};
    if (!isNamed(Given[0]->getType(), "spirv.Image"))
      return reportError(*Call, "on Vulkan, an image and its sampler must be "
                                "joined where they are used");
    Lowering.add({Call, getInstruction(Call), Given});
  }
  if (hasFailed(Interface.Shared.M))
    return;
  Lowering.lowerAll();
  for (Instruction *Handle : Handles)
    replaceAndErase(*Handle, nullptr);
}
