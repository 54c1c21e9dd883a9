//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Which of a device's optional features a shader gets to use. The optimiser
/// makes integers of 8, 16 and 64 bits where the source has none, so those are
/// emulated unless the source is seen to have them.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVSHADERFEATURES_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVSHADERFEATURES_H

#include <string>

namespace llvm {
class Module;
} // namespace llvm

namespace llvm::SPIRV {

/// As for -mattr. One scan.
std::string findShaderFeatures(const Module &M);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVSHADERFEATURES_H
