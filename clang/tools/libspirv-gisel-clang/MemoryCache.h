//===- MemoryCache.h - Precompiled headers in memory ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_LIBSPIRV_GISEL_CLANG_MEMORYCACHE_H
#define LLVM_CLANG_TOOLS_LIBSPIRV_GISEL_CLANG_MEMORYCACHE_H

#include "Frontend/SPIRV/HeaderCache.h"

namespace llvm::libspirv {

/// Holds the few entries that were used last, for all threads.
clang::HeaderCache &getHeaderCache();

} // namespace llvm::libspirv

#endif // LLVM_CLANG_TOOLS_LIBSPIRV_GISEL_CLANG_MEMORYCACHE_H
