//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Operations on integers as plain IR, for the builtins, and for the
/// instructions that Vulkan lacks.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_BUILTINS_SPIRVINTEGEREXPANSIONS_H
#define LLVM_LIB_TARGET_SPIRV_BUILTINS_SPIRVINTEGEREXPANSIONS_H

#include "llvm/IR/IRBuilder.h"

namespace llvm::SPIRV {

/// Clamps \p Source to the values that an integer of \p Bits has.
Value *saturate(IRBuilder<> &B, Value *Source, bool FromSigned, unsigned Bits,
                bool ToSigned);

/// \p Offset and \p Count are scalars of any width.
Value *extractBitField(IRBuilder<> &B, Value *Base, Value *Offset, Value *Count,
                       bool IsUnsigned);
Value *insertBitField(IRBuilder<> &B, Value *Base, Value *Field, Value *Offset,
                      Value *Count);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_BUILTINS_SPIRVINTEGEREXPANSIONS_H
