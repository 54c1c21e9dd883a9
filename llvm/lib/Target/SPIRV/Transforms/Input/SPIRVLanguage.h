//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Tells which language a module was written in.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_SPIRVLANGUAGE_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_SPIRVLANGUAGE_H

#include "llvm/IR/Module.h"

namespace llvm::SPIRV {

/// Whether Clang made \p M from CUDA or HIP.
bool isCUDA(const Module &M);

/// Whether \p M has the entry point of a shader, or is a library for those.
bool isHLSL(const Module &M);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_SPIRVLANGUAGE_H
