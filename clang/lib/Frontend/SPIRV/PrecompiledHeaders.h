//===- PrecompiledHeaders.h - Parse a language's headers once ---*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The header that comes before the first line of a CUDA file takes far longer
// to parse than most kernels take to compile. So it is precompiled and kept.
//
// Clang's own check of a precompiled header goes by the times of files, and
// misses a new file that comes earlier in the search path. Here an entry lists
// every path that was tried, with a hash of what was there. Flags are part of
// the key, but for the macros whose names the headers never mention.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_FRONTEND_SPIRV_PRECOMPILEDHEADERS_H
#define LLVM_CLANG_LIB_FRONTEND_SPIRV_PRECOMPILEDHEADERS_H

#include <memory>

namespace clang {
class ASTConsumer;
class CompilerInstance;
class HeaderCache;

/// Has \p Compiler load its language's default header precompiled, if that
/// gives the same result as parsing it. Otherwise it returns false.
bool usePrecompiledHeaders(CompilerInstance &Compiler, HeaderCache &Cache);

/// The consumer that such a compilation needs.
std::unique_ptr<ASTConsumer>
withPrecompiledHeaders(std::unique_ptr<ASTConsumer> Inner);

} // namespace clang

#endif // LLVM_CLANG_LIB_FRONTEND_SPIRV_PRECOMPILEDHEADERS_H
