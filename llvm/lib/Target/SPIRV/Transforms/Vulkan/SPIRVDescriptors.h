//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The variables of a kernel's images and samplers. An OpenCL image has no
/// texel type, so it gets a variable for each that it is used at, all with one
/// binding.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_VULKAN_SPIRVDESCRIPTORS_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_VULKAN_SPIRVDESCRIPTORS_H

#include "Transforms/Vulkan/SPIRVInterface.h"

namespace llvm::SPIRV {

inline bool isNamed(const Type *Ty, StringRef Name) {
  return isHandle(Ty) && Ty->getTargetExtName() == Name;
}

/// The parameters of a target("spirv.Image"), as OpTypeImage has them.
struct ImageType {
  explicit ImageType(const Type *Ty)
      : Parameters(cast<TargetExtType>(Ty)->int_params()) {}

  bool isBuffer() const { return Parameters[0] == Dim::Buffer; }
  bool isStorage() const { return Parameters[6] != AccessQualifier::ReadOnly; }
  bool hasLevels() const {
    return !isBuffer() && !isStorage() && !Parameters[3];
  }
  unsigned getNumDimensions() const {
    return isBuffer() ? 1 : Parameters[0] + 1;
  }
  unsigned getNumSizes() const { return getNumDimensions() + Parameters[2]; }
  /// Vulkan samples the others only at normalised coordinates.
  bool isFlat() const { return getNumDimensions() < 3 && !Parameters[2]; }

  Type *forShader(StringRef Name, Type *Texel) const {
    return TargetExtType::get(Texel->getContext(), Name, Texel,
                              {Parameters[0], Parameters[1] == 1, Parameters[2],
                               Parameters[3], isStorage() ? 2U : 1U,
                               ImageFormat::Unknown, 0});
  }

  ArrayRef<unsigned> Parameters;
};

class Descriptors {
public:
  /// Loads are built with \p B.
  Descriptors(KernelInterface &Interface, IRBuilder<> &B)
      : Interface(Interface), M(Interface.Shared.M), B(B) {}

  void bindArgument(Argument &Parameter);

  Value *loadArgument(Argument &Parameter, Type *Ty);
  /// With no \p Texel, at a type that it already has.
  Value *loadImage(Argument &Image, Type *Texel = nullptr);
  Value *loadLiteralSampler(Word Bits);
  /// What only the host knows of \p Parameter.
  Value *getPushed(Word Instruction, Argument &Parameter);

private:
  GlobalVariable *createDescriptor(Type *Ty, Word Set, Word Binding);

  KernelInterface &Interface;
  Module &M;
  IRBuilder<> &B;
  SmallDenseMap<Argument *, Word> Bindings;
  SmallDenseMap<Argument *, Type *> Texels;
  SmallDenseMap<std::pair<Argument *, Type *>, GlobalVariable *> Variables;
  SmallDenseMap<std::pair<Argument *, Word>, Value *> Pushed;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_VULKAN_SPIRVDESCRIPTORS_H
