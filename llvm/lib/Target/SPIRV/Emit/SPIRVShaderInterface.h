//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What a Vulkan module shares with its host: variables, specialisation
/// constants, and the reflection that describes them.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVSHADERINTERFACE_H
#define LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVSHADERINTERFACE_H

#include "Emit/SPIRVSymbolTable.h"

namespace llvm::SPIRV {

/// Emits one of the variables of SPIRVShader.h, or an image or a sampler.
void emitShaderVariable(const GlobalVariable &Variable, ModuleBuilder &Builder,
                        TypeTable &Types, SymbolTable &Symbols);

/// The work-group size and the reflection, which follow the last function.
void finishShader(const Module &M, ModuleBuilder &Builder, TypeTable &Types,
                  SymbolTable &Symbols);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVSHADERINTERFACE_H
