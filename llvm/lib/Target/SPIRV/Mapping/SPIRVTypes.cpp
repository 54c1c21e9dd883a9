//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVTypes.h"
#include "Mapping/SPIRVShader.h"

using namespace llvm;
using namespace llvm::SPIRV;

StorageClass::Kind SPIRV::getStorageClass(unsigned AddrSpace) {
  if (std::optional<WordArray> Array = WordArray::find(AddrSpace)) {
    constexpr StorageClass::Kind Classes[] = {
        StorageClass::Private,       StorageClass::Workgroup,
        StorageClass::PushConstant,  StorageClass::Uniform,
        StorageClass::StorageBuffer, StorageClass::PushConstant};
    return Classes[Array->Where];
  }
  switch (AddrSpace) {
  case AddressSpace::Physical:
    return StorageClass::PhysicalStorageBuffer;
  case AddressSpace::Private:
    return StorageClass::Function;
  case AddressSpace::Constant:
  case AddressSpace::Descriptor:
    return StorageClass::UniformConstant;
  case AddressSpace::Local:
    return StorageClass::Workgroup;
  case AddressSpace::Generic:
    return StorageClass::Generic;
  case AddressSpace::Code:
    return StorageClass::CodeSectionINTEL;
  case AddressSpace::Input:
    return StorageClass::Input;
  case AddressSpace::Output:
    return StorageClass::Output;
  default:
    return StorageClass::CrossWorkgroup;
  }
}

bool SPIRV::isNativeNumber(const Type *Ty) {
  if (const auto *Vector = dyn_cast<FixedVectorType>(Ty))
    return isNativeLaneCount(Vector->getNumElements()) &&
           isNativeNumber(Vector->getElementType());
  if (Ty->isIntegerTy())
    return isNativeWidth(Ty->getIntegerBitWidth());
  return Ty->isHalfTy() || Ty->isFloatTy() || Ty->isDoubleTy();
}

bool SPIRV::fitsLocations(const Type *Ty) {
  if (Ty->isArrayTy())
    return getNumParts(Ty) && fitsLocations(Ty->getArrayElementType());
  return isNativeNumber(Ty) && getNumParts(Ty) <= 4;
}

Type *SPIRV::getPointerTo(Type *Pointee, unsigned AddrSpace) {
  if (Pointee->isIntegerTy(8))
    return PointerType::get(Pointee->getContext(), AddrSpace);
  return TypedPointerType::get(Pointee, AddrSpace);
}

Type *SPIRV::getPointee(Type *Pointer) {
  if (auto *Typed = dyn_cast<TypedPointerType>(Pointer))
    return Typed->getElementType();
  return Type::getInt8Ty(Pointer->getContext());
}

unsigned SPIRV::getAddressSpace(const Type *Pointer) {
  if (const auto *Typed = dyn_cast<TypedPointerType>(Pointer))
    return Typed->getAddressSpace();
  return Pointer->getPointerAddressSpace();
}

uint64_t SPIRV::getSize(Type *Ty, const DataLayout &DL) {
  return isPointer(Ty) ? DL.getPointerSize()
                       : DL.getTypeAllocSize(Ty).getFixedValue();
}

Align SPIRV::getAlignment(Type *Ty, const DataLayout &DL) {
  if (Ty->isAggregateType())
    return DL.getABITypeAlign(Ty);
  return Align(getSize(Ty, DL));
}

uint64_t SPIRV::getNumParts(const Type *Ty) {
  if (const auto *Vector = dyn_cast<FixedVectorType>(Ty))
    return Vector->getNumElements();
  if (Ty->isArrayTy())
    return Ty->getArrayNumElements();
  return Ty->isStructTy() ? Ty->getStructNumElements() : 0;
}

Type *SPIRV::getPart(Type *Composite, unsigned Index) {
  return Composite->getContainedType(Composite->isStructTy() ? Index : 0);
}

uint64_t SPIRV::getPartOffset(Type *Composite, unsigned Index,
                              const DataLayout &DL) {
  if (auto *Struct = dyn_cast<StructType>(Composite))
    return DL.getStructLayout(Struct)->getElementOffset(Index);
  return Index * DL.getTypeAllocSize(getPart(Composite, 0));
}

Constant *SPIRV::getComposite(Type *Ty, ArrayRef<Constant *> Parts) {
  if (auto *Struct = dyn_cast<StructType>(Ty))
    return ConstantStruct::get(Struct, Parts);
  return Ty->isArrayTy() ? ConstantArray::get(cast<ArrayType>(Ty), Parts)
                         : ConstantVector::get(Parts);
}

/// target("spirv.X") is declared by OpTypeX, whose operands are the handle's
/// types and then its integers. A name that ends in '*' is a prefix.
static constexpr struct {
  StringLiteral Name;
  unsigned NumTypes = 0;
} Handles[] = {{"Image", 1},
               {"SampledImage", 1},
               {"Sampler"},
               {"Event"},
               {"DeviceEvent"},
               {"ReserveId"},
               {"Queue"},
               {"Pipe"},
               {"PipeStorage"},
               {"NamedBarrier"},
               {"CooperativeMatrixKHR", 1},
               {"Avc*"},
               {"VmeImageINTEL", 1},
               {"BufferSurfaceINTEL"}};

static bool isInlineOperand(Type *Ty) {
  auto *Handle = dyn_cast<TargetExtType>(Ty);
  if (isNamed(Ty, "spirv.Literal"))
    return true;
  if (isNamed(Ty, "spirv.IntegralConstant"))
    return Handle->getNumTypeParameters() == 1 &&
           Handle->getNumIntParameters() &&
           Handle->getTypeParameter(0)->isIntegerTy();
  return Handle ? bool(getHandleDeclaration(*Handle)) : isNativeNumber(Ty);
}

static const InstructionInfo *
getInlineDeclaration(const TargetExtType &Handle) {
  const InstructionInfo *Declaration =
      findInstruction(getInstructions(), Handle.getIntParameter(0));
  return Declaration && Declaration->Name.starts_with("OpType") &&
                 all_of(Handle.type_params(), isInlineOperand)
             ? Declaration
             : nullptr;
}

const InstructionInfo *
SPIRV::getHandleDeclaration(const TargetExtType &Handle) {
  StringRef Name = Handle.getName();
  if (Name == InlineTypeName)
    return getInlineDeclaration(Handle);
  if (!Name.consume_front("spirv."))
    return nullptr;
  const auto *Row = find_if(Handles, [&](auto &Candidate) {
    StringRef Known = Candidate.Name;
    return Known.consume_back("*") ? Name.starts_with(Known) : Name == Known;
  });
  const InstructionInfo *Declaration =
      findInstruction(getInstructions(), ("OpType" + Name).str());
  if (Row == std::end(Handles) || !Declaration ||
      Handle.getNumTypeParameters() != Row->NumTypes)
    return nullptr;

  for (Type *Part : Handle.type_params())
    if (!isNativeNumber(Part) && !isNamed(Part, SignedName) &&
        !(isMatrix(&Handle) ? Part->isBFloatTy() : Part->isVoidTy()))
      return nullptr;
  ArrayRef<OperandInfo> Expected =
      (wrapsImage(*Declaration)
           ? findInstruction(getInstructions(), Op::TypeImage)
           : Declaration)
          ->inputs()
          .drop_front(Row->NumTypes);
  // HLSL leaves out the access qualifier of an image.
  if (Handle.getNumIntParameters() + 1 == Expected.size() &&
      Expected.back().Count == Quantifier::Optional)
    Expected = Expected.drop_back();
  if (Handle.getNumIntParameters() != Expected.size())
    return nullptr;
  for (auto [Operand, Value] : zip(Expected, Handle.int_params()))
    if (!getInfo(Operand.Kind).Enumerants.empty() &&
        !findEnumerant(Operand.Kind, Value))
      return nullptr;
  return Declaration;
}
