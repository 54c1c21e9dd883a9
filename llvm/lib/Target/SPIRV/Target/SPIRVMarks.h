//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Every mark by which one pass tells something to a later one. spirv-clear-
/// marks removes them all from the input, so a reader can trust what it finds.
///
/// Address spaces from AddressSpace::Physical on are marks too.
/// Transforms/Shader writes them, the Legalizer and spirv-lower-addresses read
/// them, and spirv-check-module and spirv-check-function refuse them in the
/// input.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TARGET_SPIRVMARKS_H
#define LLVM_LIB_TARGET_SPIRV_TARGET_SPIRVMARKS_H

#include "llvm/ADT/StringRef.h"

namespace llvm::SPIRV {

// Named metadata of the module.

/// The module has had its error. Written by reportError, read by every pass.
constexpr StringLiteral FailureMark = "spirv.failed";
/// Address space 0 is generic. Written by spirv-choose-addressing, read by
/// TypeMapper.
constexpr StringLiteral FlatMark = "spirv.flat";
/// The reflection's instructions in order, each as its number and its operands:
/// integers, strings, functions and earlier instructions. Written by
/// spirv-lower-interface, read by the emitter.
constexpr StringLiteral ReflectionName = "spirv.reflection";
constexpr StringLiteral ModuleMarks[] = {FailureMark, FlatMark, ReflectionName};

// Metadata of functions and variables.

/// What the pointer parameters of a function point to. Written by
/// spirv-fix-interface and createInstructionCall, read by TypeMapper.
constexpr StringLiteral PointeesKind = "spirv.pointees";
/// On a local variable that stands for an argument: the specialisation constant
/// that has its size. Written by spirv-lower-interface, read by
/// spirv-resolve-pointers.
constexpr StringLiteral SizeKind = "spirv.size";
/// On an array of words that is longer than its type says: an alignment, and
/// the specialisation constants that each add so many bytes, rounded up to it.
/// Written by spirv-resolve-pointers, read by the emitter.
constexpr StringLiteral ExtentsKind = "spirv.extents";
/// On the variable that stands for a storage buffer: nothing writes to its
/// memory through another. Written by spirv-lower-interface, read by
/// spirv-resolve-buffers.
constexpr StringLiteral ExclusiveKind = "spirv.exclusive";
/// On an array of words: they are declared as signed integers. Written by
/// spirv-sign-atomics, read by the selector and the emitter.
constexpr StringLiteral SignedKind = "spirv.signed";

/// On a declaration that stands for inline assembly: its text, its constraints,
/// and a third operand if it has side effects. Written by
/// spirv-lower-intrinsics, read by the emitter.
constexpr StringLiteral AssemblyKind = "spirv.assembly";

/// On what stands for a resource of HLSL: what SPIRVResource.h says of it.
/// Written by spirv-lower-resources, read by spirv-resolve-resources and the
/// emitter.
constexpr StringLiteral ResourceKind = "spirv.resource";

constexpr StringLiteral GlobalMarks[] = {
    PointeesKind, SizeKind,     ExtentsKind, ExclusiveKind,
    SignedKind,   AssemblyKind, ResourceKind};

// Metadata of instructions.

/// A construct of structured control flow. Metadata cannot name a block, so the
/// terminators of its header, its merge block and a loop's continue target
/// share a distinct empty node. Written by spirv-structurize-cfg, which also
/// drops the input's, and read by spirv-block-layout.
constexpr StringLiteral HeaderKind = "spirv.header";
constexpr StringLiteral MergeKind = "spirv.merge";
constexpr StringLiteral ContinueKind = "spirv.continue";
constexpr StringLiteral ConstructKinds[] = {HeaderKind, MergeKind,
                                            ContinueKind};

// "pcsections" is the one kind that translation keeps. On a getelementptr it is
// the type that is indexed. Written by spirv-record-indices, which also drops
// the input's, and read by type assignment.

// Attributes of functions.

/// The function may run a barrier or a group operation. Written by
/// spirv-mark-convergent, read by the structuriser.
constexpr StringLiteral ConvergentAttribute = "spirv-convergent";

/// A library of HLSL exports or imports the function. Written by
/// spirv-adopt-shaders, read by the shader stage.
constexpr StringLiteral LinkedAttribute = "spirv-linked";

// Names.

/// The backend finds its own functions and variables by name: arrays of words,
/// specialisation constants, the math library and so on.
constexpr StringLiteral OwnPrefix = "spirv.";
/// In a library of HLSL, the function that calls the constructors. Written by
/// spirv-adopt-shaders, read by spirv-localize-variables.
constexpr StringLiteral BinderName = "spirv.bind";

/// A switch reaches the selector as an indirectbr on a call of this function,
/// whose arguments are the condition and then the value of each case. The
/// default is the first destination. Written by spirv-prepare-cfg, read by call
/// lowering.
constexpr StringLiteral SwitchMarker = "spirv.switch";

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TARGET_SPIRVMARKS_H
