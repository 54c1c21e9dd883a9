//===- HeaderCache.h - Where precompiled headers are kept -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_FRONTEND_SPIRV_HEADERCACHE_H
#define LLVM_CLANG_LIB_FRONTEND_SPIRV_HEADERCACHE_H

#include "llvm/Support/MemoryBuffer.h"

namespace clang {

/// Any thread may use it. It may lose an entry at any time, but never returns
/// other bytes than it was given.
class HeaderCache {
public:
  using Entry = std::shared_ptr<const llvm::MemoryBuffer>;

  virtual ~HeaderCache() = default;
  /// Whether it is worth making an entry.
  virtual bool isWritable() = 0;
  /// Returns null if there is none.
  virtual Entry read(llvm::StringRef Key) = 0;
  virtual void write(llvm::StringRef Key, Entry Bytes) = 0;
};

/// The folder that SPIRV_HEADER_CACHE names, or else one in the user's cache.
std::unique_ptr<HeaderCache> openHeaderCacheOnDisk();

} // namespace clang

#endif // LLVM_CLANG_LIB_FRONTEND_SPIRV_HEADERCACHE_H
