//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// How IR spells a resource of HLSL once its binding is known.
///
/// Each resource is a declaration "spirv.resource", whose metadata describes
/// it. A call of it gives a pointer to the resource's first byte. Its arguments
/// are the index in an array of resources, and for a typed buffer the index of
/// the texel. The variables that the resource becomes in the end carry the same
/// metadata.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVRESOURCE_H
#define LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVRESOURCE_H

#include "Binary/SPIRVGrammar.h"
#include "llvm/IR/DerivedTypes.h"
#include <optional>

namespace llvm {
class Function;
class GlobalObject;
class IRBuilderBase;
class Module;
} // namespace llvm

namespace llvm::SPIRV {

/// Clang's type for a buffer that is not typed. It has the type of the
/// contents, the storage class, and whether it may be written.
constexpr StringLiteral BufferName = "spirv.VulkanBuffer";

/// Whether \p Ty is a buffer or an image, as Clang spells them for HLSL.
bool isResource(const Type *Ty);

struct Resource {
  /// How an array of resources is indexed. Each asks more of the device.
  enum Indexing : Word { ByConstant, Uniformly, NonUniformly };

  static std::optional<Resource> find(const GlobalObject &Global);
  void describe(GlobalObject &Global) const;
  Function *declare(Module &M) const;
  /// Calls ElementMarker, if this is an array.
  void selectElement(IRBuilderBase &B, Value *Index) const;

  bool isArray() const { return Count != 1; }
  bool isImage() const { return Ty->getName() != BufferName; }
  /// Whether it is a uniform buffer, or a uniform texel buffer.
  bool isUniform() const {
    return isImage() ? Ty->getIntParameter(4) == 1
                     : getStorageClass() == StorageClass::Uniform;
  }
  /// What a buffer holds, or the type of one lane of a texel.
  Type *getContents() const { return Ty->getTypeParameter(0); }
  Word getStorageClass() const {
    return isImage() ? StorageClass::UniformConstant : Ty->getIntParameter(0);
  }

  TargetExtType *Ty = nullptr;
  StringRef Name = "";
  Word Set = 0, Binding = 0;
  /// The length of the array: 1 if it is none, and 0 if it has no bound.
  Word Count = 1;
  Word Indexed = ByConstant;
  /// How many lanes a texel has.
  Word Lanes = 4;
};

/// A call of this gives the size of a resource in elements. It takes the
/// pointer to its first byte and the size of an element.
constexpr StringLiteral SizeMarker = "spirv.resource.size";
/// The accesses that follow a call of this, up to the next, are in that element
/// of their array of resources.
constexpr StringLiteral ElementMarker = "spirv.resource.element";

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVRESOURCE_H
