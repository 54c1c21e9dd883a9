//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The address spaces that Clang has for HLSL alone. None is left after the
/// input stage.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVADDRESSSPACES_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVADDRESSSPACES_H

namespace llvm::SPIRV {

namespace HLSLSpace {
enum : unsigned { Static = 10, Device, Constant, PushConstant };
} // namespace HLSLSpace

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVADDRESSSPACES_H
