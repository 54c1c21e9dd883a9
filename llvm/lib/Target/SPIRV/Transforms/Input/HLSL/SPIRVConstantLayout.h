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
/// Clang spells the layout as packed structs with padding, and means a vector
/// of three to be three lanes long. The data layout counts it as four, so the
/// IR's own offsets are too large after such a vector. They are worked out
/// again here, by Clang's rules.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVCONSTANTLAYOUT_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVCONSTANTLAYOUT_H

#include "llvm/IR/IRBuilder.h"

namespace llvm::SPIRV {

bool isPadding(const Type *Ty);

/// The offset that Clang means each member to have, and then the size.
SmallVector<uint64_t> getChosenOffsets(StructType *Ty, const DataLayout &DL);

/// Whether the IR's offsets in a \p Ty are sure to be those that Clang means.
bool hasChosenLayout(Type *Ty);

/// An offset as a constant and a sum of scaled indices.
struct Offset {
  int64_t Bytes = 0;
  SmallVector<std::pair<Value *, int64_t>, 2> Terms;
};

/// Turns an offset of the IR in a \p Ty into the one that Clang means. Fails if
/// an index does not step through an array.
bool translateOffset(Offset &Place, Type *Ty, const DataLayout &DL);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVCONSTANTLAYOUT_H
