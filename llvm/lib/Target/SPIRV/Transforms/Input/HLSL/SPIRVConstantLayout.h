//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where the members of a constant buffer lie.
///
/// Clang spells the layout as packed structs with padding, and counts a vector
/// of three as three lanes long. The data layout counts it as four, so the IR's
/// own offsets are too large after such a vector.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVCONSTANTLAYOUT_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVCONSTANTLAYOUT_H

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/IRBuilder.h"

namespace llvm::SPIRV {

bool isPadding(const Type *Ty);

/// The offset that Clang chose for member \p Index.
uint64_t getChosenOffset(StructType *Ty, unsigned Index, const DataLayout &DL);

/// Whether the IR's offsets in a \p Ty are those that Clang chose.
bool hasChosenLayout(Type *Ty, const DataLayout &DL);

/// An offset as a constant and a sum of scaled indices.
struct Offset {
  APInt Bytes;
  SmallMapVector<Value *, APInt, 4> Scales = {};
};

/// Turns an offset of the IR in a \p Ty into the one that Clang chose. Fails if
/// an index does not step through an array.
bool translateOffset(Offset &Place, Type *Ty, const DataLayout &DL);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVCONSTANTLAYOUT_H
