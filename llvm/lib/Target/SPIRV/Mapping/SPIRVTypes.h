//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// SPIR-V's types, spelt as LLVM types so that the context interns them and the
/// data layout measures them. They are:
///
/// - void, i1 (never in memory), i8 to i64, half, float and double;
/// - vectors of those with 2, 3 or 4 lanes, and outside Vulkan 8 or 16;
/// - target("spirv.*") handles, such as images;
/// - arrays and structs that are not empty;
/// - pointers. "ptr" points to bytes, and is the only pointer that an aggregate
///   holds. A TypedPointerType points to anything else.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVTYPES_H
#define LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVTYPES_H

#include "Binary/SPIRVGrammar.h"
#include "Target/SPIRVNativeShapes.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/DerivedTypes.h"
#include "llvm/IR/TypedPointerType.h"

namespace llvm::SPIRV {

namespace AddressSpace {
enum : unsigned {
  Private = 0,
  Global = 1,
  Constant = 2,
  Local = 3,
  Generic = 4,
  GlobalDevice = 5,
  GlobalHost = 6,
  Input = 7,
  Last = Input,
  /// The outputs of a vertex or pixel shader.
  Output = 8,
  /// Functions, as the triple spirv64-intel has them.
  Code = 9,
  // The backend's own, for Vulkan. SPIRVShader.h explains them.
  Physical,
  Specialization,
  Descriptor,
  FirstArray = 16,
};
} // namespace AddressSpace

StorageClass::Kind getStorageClass(unsigned AddrSpace);

/// Whether a program can have objects of its own in \p AddrSpace.
inline bool isSourceAddressSpace(unsigned AddrSpace) {
  return AddrSpace < AddressSpace::Input;
}

/// Whether \p AddrSpace has the inputs or the outputs of a stage.
inline bool isVarying(unsigned AddrSpace) {
  return AddrSpace == AddressSpace::Input || AddrSpace == AddressSpace::Output;
}

/// Whether pointers into \p AddrSpace can be cast to and from generic ones.
inline bool isPartOfGeneric(unsigned AddrSpace) {
  return AddrSpace == AddressSpace::Private ||
         AddrSpace == AddressSpace::Global || AddrSpace == AddressSpace::Local;
}

/// Whether \p Ty is one of SPIR-V's integers or floats, or vectors of them.
bool isNativeNumber(const Type *Ty);

/// Whether one stage can pass a \p Ty to the next.
bool fitsLocations(const Type *Ty);

inline bool isBFloat(const Type *Ty) {
  return Ty->getScalarType()->isBFloatTy();
}

/// Where pointers to a function in \p AddrSpace point, in the module.
inline unsigned getFunctionAddressSpace(unsigned AddrSpace) {
  return AddrSpace == AddressSpace::Code ? AddrSpace : AddressSpace::Private;
}

inline bool isHandle(const Type *Ty) { return Ty->isTargetExtTy(); }

inline bool isNamed(const Type *Ty, StringRef Name) {
  return isHandle(Ty) && Ty->getTargetExtName() == Name;
}

/// A number or vector of signed integers. Before SPIR-V 1.4, only that type
/// tells Vulkan that an image's texels have signs.
constexpr StringLiteral SignedName = "spirv.Signed";
inline Type *getSignedType(LLVMContext &Context, unsigned Lanes,
                           unsigned Bits = 32) {
  return TargetExtType::get(Context, SignedName, {}, {Lanes, Bits});
}

/// HLSL's inline SPIR-V. Its types are the operands, and its first integer is
/// the opcode that declares it.
constexpr StringLiteral InlineTypeName = "spirv.Type";

inline bool isMatrix(const Type *Ty) {
  return isHandle(Ty) && Ty->getTargetExtName() == "spirv.CooperativeMatrixKHR";
}

inline bool holdsHandle(const Type *Ty) {
  return isHandle(Ty) ||
         (Ty->isAggregateType() && any_of(Ty->subtypes(), holdsHandle));
}
inline bool isPointer(const Type *Ty) {
  return isa<PointerType, TypedPointerType>(Ty);
}
Type *getPointerTo(Type *Pointee, unsigned AddrSpace);
Type *getPointee(Type *Pointer);
unsigned getAddressSpace(const Type *Pointer);

uint64_t getSize(Type *Ty, const DataLayout &DL);
Align getAlignment(Type *Ty, const DataLayout &DL);

/// The number of members, elements or lanes; 0 for any other type.
uint64_t getNumParts(const Type *Ty);
Type *getPart(Type *Composite, unsigned Index);
uint64_t getPartOffset(Type *Composite, unsigned Index, const DataLayout &DL);

/// The struct, array or vector that has these parts.
Constant *getComposite(Type *Ty, ArrayRef<Constant *> Parts);

/// The outermost object that \p Matches among those that begin where \p Ty
/// does, and how many first parts lead to it.
struct FirstPart {
  Type *Ty = nullptr;
  unsigned Depth = 0;
};
template <typename Predicate>
FirstPart findFirstPart(Type *Ty, Predicate Matches) {
  for (unsigned Depth = 0;; ++Depth, Ty = getPart(Ty, 0)) {
    if (Matches(Ty))
      return {Ty, Depth};
    if (!getNumParts(Ty))
      return {};
  }
}

/// Whether \p Declaration takes an image, whose parameters its handles have.
inline bool wrapsImage(const InstructionInfo &Declaration) {
  return Declaration.Opcode == Op::TypeSampledImage ||
         Declaration.Opcode == Op::TypeVmeImageINTEL;
}

/// The instruction that declares a handle type, or null if SPIR-V has none with
/// its name and parameters.
const InstructionInfo *getHandleDeclaration(const TargetExtType &Handle);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVTYPES_H
