//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The spirv.* metadata, which spells an instruction's operands.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVMETADATA_H
#define LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVMETADATA_H

#include "Binary/SPIRVGrammar.h"
#include "llvm/IR/GlobalObject.h"
#include "llvm/IR/Instruction.h"
#include "llvm/IR/Metadata.h"

namespace llvm::SPIRV {

struct Environment;

constexpr StringLiteral DecorationsKind = "spirv.Decorations";
constexpr StringLiteral ExecutionModesName = "spirv.ExecutionMode";
constexpr StringLiteral BranchHintKind = "hlsl.controlflow.hint";

Metadata *spellWord(LLVMContext &Context, Word Value);

/// The operands of \p Node if they are \p Count integers, else nothing.
SmallVector<Word, 8> readIntegers(const MDNode *Node, unsigned Count);

/// The words of an enumerant of \p Kind and of its literal parameters, or
/// nothing if \p Operands are not that.
SmallVector<Word, 8> readEnumerant(OperandKind Kind,
                                   ArrayRef<MDOperand> Operands);

/// The words of each decoration in \p List, which may be null, as \p Env has
/// them. One that only shaders have is left out of a kernel, with a warning
/// about \p Owner. False if one is malformed.
bool readDecorations(const Metadata *List, const Environment &Env,
                     const GlobalValue &Owner,
                     function_ref<void(ArrayRef<Word>)> Visit);

void addDecoration(GlobalObject &Target, Decoration::Kind Kind, Word Value);
void addDecoration(GlobalObject &Target, Decoration::Kind Kind,
                   ArrayRef<Metadata *> Values = {});

/// States a mode of \p Entry, with its literals.
void addExecutionMode(Function &Entry, ArrayRef<Word> Mode);

/// A copy of \p Pointer before \p User that has the decorations \p List. It
/// points to what \p User accesses, so it is the very operand of the access.
Value *createDecoratedPointer(Instruction &User, Value *Pointer, MDNode *List);

/// \p Mode without the leave to transform, if it lacks what that builds on.
Word normalizeFastMath(Word Mode);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVMETADATA_H
