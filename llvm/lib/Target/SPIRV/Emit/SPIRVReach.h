//===- SPIRVReach.h - What a kernel reaches ---------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Many kernels may share a long chain of calls, which a walk from each would
// follow again. So a function that reaches few variables keeps their list, and
// a walk ends there. One that reaches many has none, as the lists along a chain
// would then take quadratic space.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVREACH_H
#define LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVREACH_H

#include "Emit/SPIRVSymbolTable.h"

namespace llvm::SPIRV {

/// The sum over a symbol and all that it refers to, directly or not.
struct Reach {
  SmallVector<const GlobalVariable *, 2> Variables;
  bool ForbidsContraction = false;
  unsigned FloatWidths = 0;
};

class ReachFinder {
public:
  /// All functions must have been emitted.
  explicit ReachFinder(SymbolTable &Symbols) : Symbols(Symbols) {}

  Reach find(const GlobalValue &Root);

private:
  void summarize(const GlobalValue &Root);
  Reach walk(const GlobalValue &Root);

  SymbolTable &Symbols;
  DenseSet<const GlobalValue *> Seen;
  DenseMap<const GlobalValue *, Reach> Summaries;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVREACH_H
