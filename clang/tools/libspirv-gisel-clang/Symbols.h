//===- Symbols.h - From a name in the source to its symbol ------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// As with NVRTC, a name in CUDA or HIP is an expression after the source's last
// line, which also makes the instance of a template that it names.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_LIBSPIRV_GISEL_CLANG_SYMBOLS_H
#define LLVM_CLANG_TOOLS_LIBSPIRV_GISEL_CLANG_SYMBOLS_H

#include "clang/AST/ASTConsumer.h"
#include "clang/CodeGen/ModuleBuilder.h"
#include "llvm/ADT/StringMap.h"

namespace llvm::libspirv {

/// What to append to a source in CUDA or HIP.
std::string writeSymbolUses(ArrayRef<StringRef> Names);

/// Fills \p Symbols at the end of the source, which it must see before
/// \p Generator does.
std::unique_ptr<clang::ASTConsumer>
createSymbolFinder(ArrayRef<StringRef> Names, clang::CodeGenerator &Generator,
                   StringMap<std::string> &Symbols);

} // namespace llvm::libspirv

#endif // LLVM_CLANG_TOOLS_LIBSPIRV_GISEL_CLANG_SYMBOLS_H
