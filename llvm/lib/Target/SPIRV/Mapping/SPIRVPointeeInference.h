//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Guesses what a pointer points to from how IR uses it. Any guess is correct,
/// as casts make up for it, so the search is short and takes constant time.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVPOINTEEINFERENCE_H
#define LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVPOINTEEINFERENCE_H

namespace llvm {
class AllocaInst;
class Argument;
class Type;
} // namespace llvm

namespace llvm::SPIRV {

/// The IR type that \p Parameter is used at, or null.
Type *inferPointee(const Argument &Parameter);

/// The IR type that the pointers kept in \p Slot are used at, or null.
Type *inferStoredPointee(const AllocaInst &Slot);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVPOINTEEINFERENCE_H
