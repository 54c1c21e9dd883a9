//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns byte arithmetic on pointers back into typed access chains. Choosing
/// the type of a G_PTR_ADD and finding its indices are one search, so this is
/// part of type assignment.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVACCESSCHAINS_H
#define LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVACCESSCHAINS_H

namespace llvm {
class GISelValueTracking;
class MachineInstr;
} // namespace llvm

namespace llvm::SPIRV {

class TypeConverter;
class TypedBuilder;
class TypeHints;

/// Replaces \p PtrAdd, and the G_PTR_ADDs that only it uses, with one access
/// chain. Does nothing if \p PtrAdd is itself such an inner one.
void buildAccessChain(MachineInstr &PtrAdd, TypedBuilder &B,
                      TypeConverter &Converter, TypeHints &Hints,
                      GISelValueTracking &Values);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVACCESSCHAINS_H
