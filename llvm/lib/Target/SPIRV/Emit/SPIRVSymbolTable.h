//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The module's functions and variables: their IDs, their declarations with
/// linkage and attributes, and which of them refers to which.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVSYMBOLTABLE_H
#define LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVSYMBOLTABLE_H

#include "Emit/SPIRVTypeTable.h"
#include "Mapping/SPIRVTypeMapper.h"

namespace llvm {
class Argument;
} // namespace llvm

namespace llvm::SPIRV {

class SymbolTable {
public:
  struct Symbol {
    Id Result = 0;
    /// Of an array of resources: the type of a pointer to one of them.
    Id ElementPointer = 0;
    SmallVector<const GlobalValue *, 2> References;
    /// Whether it may hold a multiplication that must not be fused.
    bool ForbidsContraction = false;
    /// The widths of the floats that a function computes, as a mask.
    unsigned FloatWidths = 0;
  };

  /// Emits the variables of \p M, which are in dependency order.
  SymbolTable(const Module &M, ModuleBuilder &Builder, TypeTable &Types);

  Id getId(const GlobalValue &Global);
  /// The ID of \p Global, as a reference from what is being emitted.
  Id reference(const GlobalValue &Global);
  Symbol &operator[](const GlobalValue &Global) { return Symbols[&Global]; }

  /// Emits OpFunction and the parameters, which get the IDs \p Parameters.
  void emitFunctionHeader(const Function &F, ArrayRef<Id> Parameters);

private:
  void emitVariable(const GlobalVariable &Variable);
  void emitImport(const Function &F);
  void emitAssembly(const Function &StandIn, const MDNode &Parts);
  void decorateLinkage(const GlobalValue &Global, Id Target);
  void decorateParameter(const Argument &Parameter, Type *Ty, Id Target);

  ModuleBuilder &Builder;
  TypeTable &Types;
  TypeMapper Mapper;
  DenseMap<const GlobalValue *, Symbol> Symbols;
  unsigned NumVariables = 0;
  Id AssemblyTarget = 0;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVSYMBOLTABLE_H
