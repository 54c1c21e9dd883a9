//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Each entry point of HLSL calls the module's constructors itself, but nothing
/// does so for an exported function. So each export repeats that part of them
/// which binds the resources.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVCONSTRUCTORS_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVCONSTRUCTORS_H

#include "llvm/IR/Module.h"

namespace llvm::SPIRV {

/// Erases the lists of constructors and destructors. If the module
/// \p HasExports, the function BinderName then calls the constructors.
void lowerShaderConstructors(Module &M, bool HasExports);

/// Moves that function, into which all has been inlined, to each export.
void bindInExports(Function &Binder);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVCONSTRUCTORS_H
