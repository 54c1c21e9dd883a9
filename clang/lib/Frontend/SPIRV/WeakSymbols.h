//===- WeakSymbols.h - Tell the linker what is weak -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Without an extension, SPIR-V cannot say that a definition is weak. So beside
// each, a module exports a constant byte, NAME.weak, which our linker looks for
// and a driver ignores.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_FRONTEND_SPIRV_WEAKSYMBOLS_H
#define LLVM_CLANG_LIB_FRONTEND_SPIRV_WEAKSYMBOLS_H

namespace llvm {
class Module;
} // namespace llvm

namespace clang {

void markWeakSymbols(llvm::Module &M);

} // namespace clang

#endif // LLVM_CLANG_LIB_FRONTEND_SPIRV_WEAKSYMBOLS_H
