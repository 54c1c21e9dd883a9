//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Binary/SPIRVRequirements.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::SPIRV;

static const EnumerantInfo &describe(Word Capability) {
  return *findEnumerant(OperandKind::Capability, Capability);
}

static bool isForShaders(Capability::Kind Candidate) {
  return Candidate == Capability::Shader ||
         any_of(describe(Candidate).Needs.Capabilities, isForShaders);
}

/// Whether \p Candidate is for another kind of consumer.
bool Requirements::isForeign(Capability::Kind Candidate) const {
  if (!IsShader)
    return isForShaders(Candidate);
  // Those of Vulkan's "Capabilities" appendix that a module can come to need.
  using namespace Capability;
  static constexpr Kind InVulkan[] = {
      Shader, PhysicalStorageBufferAddresses, VulkanMemoryModel,
      SignedZeroInfNanPreserve, DenormPreserve, DenormFlushToZero,
      RoundingModeRTE, RoundingModeRTZ, Sampled1D, SampledBuffer, ImageQuery,
      GroupNonUniform, GroupNonUniformVote, GroupNonUniformArithmetic,
      GroupNonUniformBallot, GroupNonUniformShuffle,
      GroupNonUniformShuffleRelative, GroupNonUniformClustered,
      GroupNonUniformQuad, GroupNonUniformRotateKHR, DotProduct, ShaderClockKHR,
      ExpectAssumeKHR, FMAKHR, ClipDistance, CullDistance,
      ComputeDerivativeGroupLinearKHR, ComputeDerivativeGroupQuadsKHR,
      DemoteToHelperInvocation, DerivativeControl, DeviceGroup, DrawParameters,
      Geometry, Int64ImageEXT, Matrix, MultiView, SampleRateShading,
      ShaderNonUniform, StorageImageExtendedFormats,
      // For a library, which is linked before Vulkan sees it.
      Linkage};
  return !is_contained(InVulkan, Candidate);
}

void Requirements::enable(Word Enabled) {
  if (Implied.insert(Enabled).second)
    for (Word Next : describe(Enabled).Needs.Capabilities)
      enable(Next);
}

StringRef Requirements::findLackingFeature(Word Needed) const {
  for (Word Base : describe(Needed).Needs.Capabilities)
    if (StringRef Feature = findLackingFeature(Base); !Feature.empty())
      return Feature;
  return Withheld.lookup(Needed);
}

Error Requirements::require(Capability::Kind Needed) {
  if (!Declared.insert(Needed))
    return Error::success();
  enable(Needed);
  const EnumerantInfo &Info = describe(Needed);
  if (StringRef Feature = findLackingFeature(Needed); !Feature.empty())
    return createStringError(formatv(
        "this needs the capability {0}; if the device has it, add -mattr=+{1}",
        Info.Name, Feature));
  return requireVersionOrExtension(Info.Name, Info.Needs);
}

Error Requirements::requireVersionOrExtension(StringRef Name,
                                              const Availability &Needs) {
  if (Needs.Version <= Version)
    return Error::success();
  for (Extension Candidate : Needs.Extensions) {
    if (Allowed[to_underlying(Candidate)]) {
      Extensions.set(to_underlying(Candidate));
      return Error::success();
    }
  }
  if (Needs.Version <= HighestVersion) {
    Version = Needs.Version;
    return Error::success();
  }
  if (Needs.Extensions.empty() && Needs.Version != NoVersion)
    return createStringError(formatv(
        "{0} needs SPIR-V {1}.{2}; use a triple such as spirv64v{1}.{2}", Name,
        getMajor(Needs.Version), getMinor(Needs.Version)));
  // With neither a version nor an extension, the capability decides.
  if (Needs.Extensions.empty())
    return Error::success();
  return createStringError(
      formatv("{0} needs an extension; allow it with --spirv-ext=+{1}", Name,
              getExtensionNames()[to_underlying(Needs.Extensions.front())]));
}

Error Requirements::require(StringRef Name, const Availability &Needs) {
  if (Needs.Capabilities.empty() ||
      any_of(Needs.Capabilities, [&](Word C) { return Implied.contains(C); }))
    return requireVersionOrExtension(Name, Needs);

  // Any will do, so take the one that kernels have had the longest.
  auto Cost = [&](Capability::Kind C) {
    return std::tuple(isForeign(C),
                      !isAvailable(describe(C).Needs, Version, Allowed),
                      is_contained(Avoided, C), describe(C).Needs.Version);
  };
  const auto *Choice = min_element(
      Needs.Capabilities, [&](auto A, auto B) { return Cost(A) < Cost(B); });
  if (isForeign(*Choice))
    return createStringError(Name + " is not available " +
                             (IsShader ? "on Vulkan" : "to OpenCL kernels"));
  if (Error E = requireVersionOrExtension(Name, Needs))
    return E;
  return require(*Choice);
}

Error Requirements::addEnumerants(const InstructionInfo &Info,
                                  ArrayRef<Word> Operands) {
  SmallVector<const EnumerantInfo *, 4> Used;
  bool HasLevel = false;
  Reader.forEachOperand(Info, Operands, [&](auto Kind, ArrayRef<Word> Words) {
    if (getInfo(Kind).Enumerants.empty())
      return;
    Used.append(getEnumerants(Kind, Words[0]));
    // Level 0 is how an image without levels is read.
    if (Kind == OperandKind::ImageOperands)
      HasLevel = Words[0] & ImageOperands::Grad ||
                 (Words[0] & ImageOperands::Lod && !Zeros.count(*Words.end()));
  });
  for (const EnumerantInfo *Enumerant : Used)
    if (Error E = require(Enumerant->Name, Enumerant->Needs))
      return E;
  return HasLevel && !IsShader ? require(Capability::ImageMipmap)
                               : Error::success();
}

Error Requirements::addAtomic(const InstructionInfo &Info, NumberFormat Value) {
  bool IsHalf = Value.Bits == 16, IsDouble = Value.Bits == 64;
  if (Info.Opcode == Op::AtomicFAddEXT && IsHalf) {
    // The instruction itself is of the extension for wider floats.
    require(Extension::SPV_EXT_shader_atomic_float_add);
    return require(Capability::AtomicFloat16AddEXT);
  }
  if (Info.Opcode == Op::AtomicFAddEXT)
    return require(IsDouble ? Capability::AtomicFloat64AddEXT
                            : Capability::AtomicFloat32AddEXT);
  if (Info.Opcode == Op::AtomicFMinEXT || Info.Opcode == Op::AtomicFMaxEXT)
    return require(IsHalf     ? Capability::AtomicFloat16MinMaxEXT
                   : IsDouble ? Capability::AtomicFloat64MinMaxEXT
                              : Capability::AtomicFloat32MinMaxEXT);
  return IsDouble ? require(Capability::Int64Atomics) : Error::success();
}

/// Adds what the specification demands in prose, and the grammar omits.
Error Requirements::addUnlisted(const InstructionInfo &Info,
                                ArrayRef<Word> Operands) {
  auto RequireIf = [&](bool Condition, Capability::Kind Needed) {
    return Condition ? require(Needed) : Error::success();
  };
  if (Info.hasType()) {
    NumberFormat Result = Reader.getFormat(Operands[0]);
    if (Result.IsFloat && !Result.IsBFloat && Result.Bits == 16)
      if (Error E = require(Capability::Float16))
        return E;
  }
  if (Info.Class == InstructionClass::Atomic)
    return addAtomic(
        Info, Reader.getFormat(Info.hasType() ? Operands[0] : Operands.back()));

  switch (Info.Opcode) {
  case Op::TypeInt:
    if (Operands[1] == 8)
      return require(Capability::Int8);
    if (Operands[1] == 16)
      return require(Capability::Int16);
    return RequireIf(Operands[1] == 64, Capability::Int64);
  case Op::TypeFloat:
    if (Operands[1] == 16)
      return RequireIf(Operands.size() == 2, Capability::Float16Buffer);
    return RequireIf(Operands[1] == 64, Capability::Float64);
  case Op::TypeCooperativeMatrixKHR:
    if (Error E = require(Capability::CooperativeMatrixKHR))
      return E;
    return RequireIf(Reader.getFormat(Operands[0]).IsBFloat,
                     Capability::BFloat16CooperativeMatrixKHR);
  case Op::Dot:
    return RequireIf(Reader.getFormat(Operands[0]).IsBFloat,
                     Capability::BFloat16DotProductKHR);
  case Op::TypeVector:
    return RequireIf(Operands[2] > 4, Capability::Vector16);
  case Op::TypeImage:
    return joinErrors(require(Capability::ImageBasic),
                      RequireIf(Operands.back() == AccessQualifier::ReadWrite,
                                Capability::ImageReadWrite));
  case Op::TypeSampler:
    return require(Capability::ImageBasic);
  case Op::ExtInstImport: {
    static constexpr Extension NonSemantic =
        Extension::SPV_KHR_non_semantic_info;
    std::string Name = decodeString(Operands.drop_front());
    if (StringRef(Name).starts_with("NonSemantic."))
      return requireVersionOrExtension(Name,
                                       {makeVersion(1, 6), {}, NonSemantic});
    return Error::success();
  }
  case Op::SDot:
  case Op::UDot:
  case Op::SUDot:
  case Op::SDotAccSat:
  case Op::UDotAccSat:
  case Op::SUDotAccSat:
    // Only the packed form has its last operand.
    return require(Operands.size() == Info.Operands.size()
                       ? Capability::DotProductInput4x8BitPacked
                       : Capability::DotProductInputAll);
  case Op::ImageQueryLevels:
    return require(Capability::ImageMipmap);
  case Op::Constant:
    if (Operands.size() == 3 && Operands[2] == 0)
      Zeros.insert(Operands[1]);
    return Error::success();
  default:
    return Error::success();
  }
}

/// Small storage has its integers without their capabilities, but only to load,
/// store and convert them.
Error Requirements::addSmallInteger(const InstructionInfo &Info,
                                    ArrayRef<Word> Operands) {
  bool IsType = Info.Opcode == Op::TypeInt;
  NumberFormat Format = Reader.getFormat(Operands[0]);
  if (Format.IsFloat || (Format.Bits != 8 && Format.Bits != 16))
    return Error::success();
  auto Needed = Format.Bits == 8 ? Capability::Int8 : Capability::Int16;
  bool IsStorage =
      IsType ||
      is_contained({Op::Load, Op::CopyObject, Op::UConvert}, Info.Opcode);
  return IsStorage && Withheld.contains(Needed) ? Error::success()
                                                : require(Needed);
}

/// The same for what differs in a shader.
Error Requirements::addForVulkan(const InstructionInfo &Info,
                                 ArrayRef<Word> Operands) {
  if (Info.hasType())
    if (Error E = addSmallInteger(Info, Operands))
      return E;
  switch (Info.Opcode) {
  case Op::TypeInt:
    return Operands[1] < 32 ? addSmallInteger(Info, Operands)
                            : addUnlisted(Info, Operands);
  case Op::TypeFloat:
    return Operands[1] == 16 ? require(Capability::Float16)
                             : addUnlisted(Info, Operands);
  case Op::TypePointer: {
    unsigned Bits = Reader.getFormat(Operands[2]).Bits;
    bool IsBuffer = Operands[1] == StorageClass::PhysicalStorageBuffer ||
                    Operands[1] == StorageClass::StorageBuffer;
    if (Bits == 16 &&
        is_contained({StorageClass::Input, StorageClass::Output}, Operands[1]))
      return require(Capability::StorageInputOutput16);
    if (!IsBuffer || (Bits != 8 && Bits != 16))
      return Error::success();
    return require(Bits == 8 ? Capability::StorageBuffer8BitAccess
                             : Capability::StorageBuffer16BitAccess);
  }
  case Op::TypeImage: {
    bool IsStorage = Operands[6] == 2;
    LacksFormats |= IsStorage && Operands[7] == ImageFormat::Unknown;
    if (Reader.getFormat(Operands[1]).Bits == 64)
      if (Error E = require(Capability::Int64ImageEXT))
        return E;
    if (!IsStorage || (Operands[2] != Dim::Dim1D && Operands[2] != Dim::Buffer))
      return Error::success();
    return require(Operands[2] == Dim::Dim1D ? Capability::Image1D
                                             : Capability::ImageBuffer);
  }
  case Op::ImageRead:
  case Op::ImageWrite:
    if (!LacksFormats)
      return Error::success();
    return require(Info.Opcode == Op::ImageRead
                       ? Capability::StorageImageReadWithoutFormat
                       : Capability::StorageImageWriteWithoutFormat);
  case Op::TypeSampler:
  case Op::ImageQueryLevels:
    return Error::success();
  default:
    return addUnlisted(Info, Operands);
  }
}

Error Requirements::add(const InstructionInfo &Info, ArrayRef<Word> Operands) {
  Reader.observe(Info, Operands);
  // The grammar names this one's extension only for its capability.
  if (IsShader && Info.Opcode == Op::DemoteToHelperInvocation)
    return require(Capability::DemoteToHelperInvocation);
  // First, as it settles which of several capabilities is the right one.
  if (Error E =
          IsShader ? addForVulkan(Info, Operands) : addUnlisted(Info, Operands))
    return E;
  size_t Index = &Info - getInstructions().data();
  if (!Seen[Index]) {
    Seen[Index] = true;
    HasEnumOperand[Index] = any_of(Info.Operands, [](OperandInfo Operand) {
      return !getInfo(Operand.Kind).Enumerants.empty();
    });
    if (Error E = require(Info.Name, Info.Needs))
      return E;
  }
  return HasEnumOperand[Index] ? addEnumerants(Info, Operands)
                               : Error::success();
}

SmallVector<Word> Requirements::getCapabilities() const {
  SmallVector<Word> Result(Declared.getArrayRef());
  if (Declared.contains(Capability::Float16))
    erase(Result, Capability::Float16Buffer);
  sort(Result);
  return Result;
}
