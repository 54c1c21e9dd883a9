//===- SPIRVNullValue.h - A zero of any type --------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_UTILS_SPIRVNULLVALUE_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_UTILS_SPIRVNULLVALUE_H

#include "Mapping/SPIRVTypes.h"
#include "llvm/IR/Constants.h"

namespace llvm::SPIRV {

/// Constant::getNullValue, but poison for a handle that has no null in LLVM,
/// such as an image, and for an aggregate that holds a handle.
inline Constant *getNullOrPoison(Type *Ty) {
  const auto *Handle = dyn_cast<TargetExtType>(Ty);
  bool HasNull = Handle ? Handle->hasProperty(TargetExtType::HasZeroInit)
                        : !holdsHandle(Ty);
  return HasNull ? Constant::getNullValue(Ty) : PoisonValue::get(Ty);
}

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_UTILS_SPIRVNULLVALUE_H
