//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVSHADERINTRINSICS_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVSHADERINTRINSICS_H

#include "llvm/IR/IntrinsicInst.h"

namespace llvm::SPIRV {

/// Builds the instruction for \p Call if that is a derivative, or returns null.
Value *expandDerivative(IntrinsicInst &Call);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVSHADERINTRINSICS_H
