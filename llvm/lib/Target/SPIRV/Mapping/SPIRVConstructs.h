//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// How IR spells the constructs of structured control flow. Metadata cannot
/// name a block, so each construct has a distinct empty node, which is attached
/// to the terminators of its header, its merge block and its continue target.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVCONSTRUCTS_H
#define LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVCONSTRUCTS_H

#include "llvm/ADT/StringRef.h"

namespace llvm::SPIRV {

constexpr StringLiteral HeaderKind = "spirv.header";
constexpr StringLiteral MergeKind = "spirv.merge";
/// Only a loop has this one.
constexpr StringLiteral ContinueKind = "spirv.continue";

constexpr StringLiteral ConstructKinds[] = {HeaderKind, MergeKind,
                                            ContinueKind};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVCONSTRUCTS_H
