//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Writes the instructions of OpenCL.DebugInfo.100, which OpenCL drivers read,
/// or those of NonSemantic.Shader.DebugInfo.100. The second set has the same
/// instructions with constants for literals, and no forward references.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVDEBUGINSTRUCTIONS_H
#define LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVDEBUGINSTRUCTIONS_H

#include "Emit/SPIRVTypeTable.h"
#include "llvm/IR/DebugInfoMetadata.h"

namespace llvm::SPIRV {

class DebugInstructions {
public:
  DebugInstructions(ModuleBuilder &Builder, TypeTable &Types,
                    LLVMContext &Context);

  /// Defines \p Result, or a new ID if that is 0.
  Id emit(Word Instruction, ArrayRef<Word> Operands,
          Section Where = Section::Globals, Id Result = 0);

  Word literal(uint64_t Value) {
    return IsNonSemantic ? constant(Value) : Word(Value);
  }
  Id constant(uint64_t Value);
  Id string(StringRef Text);
  Id none();

  /// The OpString with the path of \p File, and its DebugSource.
  Id path(const DIFile *File);
  Id source(const DIFile *File);

  ModuleBuilder &Builder;
  const bool IsNonSemantic;

private:
  TypeTable &Types;
  LLVMContext &Context;
  StringMap<Id> Strings;
  DenseMap<const DIFile *, Id> Paths, Sources;
  Id None = 0;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVDEBUGINSTRUCTIONS_H
