//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The IRTranslator splits an IR value into one register for each leaf, of any
/// shape. A parameter or a result is one SPIR-V value. This converts between
/// the two.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVVALUEPACKING_H
#define LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVVALUEPACKING_H

#include "GISel/SPIRVTypedBuilder.h"

namespace llvm::SPIRV {

/// Whether a value of IR type \p IRType is held as it is by the SPIR-V type
/// \p Ty, so that one register serves for both.
bool isPassedDirectly(Type *IRType, Type *Ty);

/// Joins \p Leaves into a value of type \p Ty. If it is passed directly, the
/// result is the leaf itself, and has no type yet.
Register packValue(TypedBuilder &B, Type *IRType, ArrayRef<Register> Leaves,
                   Type *Ty);

/// Defines \p Leaves from \p Packed, which is not passed directly.
void unpackValue(TypedBuilder &B, Type *IRType, ArrayRef<Register> Leaves,
                 Register Packed);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVVALUEPACKING_H
