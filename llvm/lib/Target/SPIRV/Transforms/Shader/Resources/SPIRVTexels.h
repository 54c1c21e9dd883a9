//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// HLSL reads and writes the elements of a typed buffer through pointers.
/// Vulkan has instructions on an image instead, which take whole texels of four
/// lanes.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SHADER_RESOURCES_SPIRVTEXELS_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SHADER_RESOURCES_SPIRVTEXELS_H

#include "Mapping/SPIRVResource.h"
#include "llvm/IR/IRBuilder.h"

namespace llvm::SPIRV {

class TypedBuffer {
public:
  /// Makes its variable.
  TypedBuffer(Module &M, const Resource &Given);

  /// Replaces \p Access, whose pointer has become the offset in its texel.
  /// \p Element is the index in an array of buffers.
  void lower(Instruction &Access, Value *Element, Value *Texel);
  Value *buildSize(IRBuilder<> &B, Value *Element);

  GlobalVariable *Variable;

private:
  bool isSigned() const {
    return Described.Ty->getName() == "spirv.SignedImage";
  }
  Value *loadImage(IRBuilder<> &B, Value *Element);
  Value *read(IRBuilder<> &B, Value *Image, Value *Texel);
  void write(IRBuilder<> &B, Value *Image, Value *Texel, Value *Lanes);

  Resource Described;
  /// A texel with the source's numbers, with the device's, which have 32 bits
  /// at least, and as the instructions take it.
  Type *Source, *Wide, *Operand;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SHADER_RESOURCES_SPIRVTEXELS_H
