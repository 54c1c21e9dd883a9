//===- Heap.h - A heap for a process that lives briefly ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLC_HEAP_H
#define LLVM_TOOLS_LLC_HEAP_H

#include <cstdlib>
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

namespace llvm::llc {

/// Asks for the first 30 MB of the heap in huge pages. Faulting them in one
/// small page at a time takes a twentieth of a typical compilation.
inline void useHugePagesForHeap() {
  constexpr int Bytes = 30 << 20;
  // Then malloc grows the heap for the block below, and free keeps it so.
  mallopt(M_MMAP_THRESHOLD, Bytes + (1 << 20));
  mallopt(M_TRIM_THRESHOLD, 2 * Bytes);
  void *Block = std::aligned_alloc(getpagesize(), Bytes);
  madvise(Block, Bytes, MADV_HUGEPAGE);
  std::free(Block);
}

} // namespace llvm::llc

#endif
