//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Describes the source's functions, scopes, lines and variables.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVDEBUGINFO_H
#define LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVDEBUGINFO_H

#include "Emit/SPIRVDebugTypes.h"
#include "Emit/SPIRVSymbolTable.h"

namespace llvm::SPIRV {

class DebugInfo {
public:
  /// \p M must have a compilation unit. Its variables are described at once.
  DebugInfo(const Module &M, ModuleBuilder &Builder, TypeTable &Types,
            SymbolTable &Symbols);

  /// To be called after a block's label and variables. \p Entered is the
  /// function if this is its first block, else null.
  void beginBlock(const Function *Entered);
  void setLocation(const DILocation *Location);

  /// Says that \p Variable is \p Value or, if \p IsAddress, lies at it.
  void bind(const DILocalVariable &Variable, Id Value, bool IsAddress);

private:
  Id describeUnit(const DICompileUnit &Source);
  Id describeFunction(const DISubprogram &Subprogram);
  void describeVariable(const GlobalVariable &Variable);
  Id getScope(const DIScope *Given);
  Id getInlinedAt(const DILocation *Call);
  Words getHeader(const DIVariable &Variable);

  DebugInstructions Out;
  SymbolTable &Symbols;
  Id Unit;
  DebugTypes Types;
  DenseMap<const DISubprogram *, const Function *> Definitions;
  DenseMap<const MDNode *, Id> Described;
  Id EmptyExpression = 0;

  const DILocation *Line = nullptr;
  std::pair<const DIScope *, const DILocation *> Scope;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVDEBUGINFO_H
