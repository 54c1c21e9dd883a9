//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The arrays of words through which one storage buffer is accessed. It has one
/// of the widest vectors that its accesses allow, so that a load of a float4
/// stays one load. Small storage and 64-bit atomics add one each.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SHADER_MEMORY_SPIRVBUFFERVIEWS_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SHADER_MEMORY_SPIRVBUFFERVIEWS_H

#include "Mapping/SPIRVShader.h"
#include "Target/SPIRVEnvironment.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/IRBuilder.h"

namespace llvm::SPIRV {

class BufferViews {
public:
  /// \p NumArrays counts those of the module.
  BufferViews(GlobalVariable &Buffer, unsigned &NumArrays)
      : Buffer(&Buffer), NumArrays(&NumArrays) {}

  /// \p Offset is what \p Access must add to its pointer to get its offset.
  void addAccess(Instruction &Access, Value *Offset);
  /// The size of the buffer, rounded down to words of \p Unit.
  Value *buildSize(IRBuilder<> &B, Align Unit = Align(4));
  bool isUsed() const { return !Accesses.empty(); }

  /// Makes the arrays, and tells each access its own.
  void layOut(const Environment &Env);

  bool IsWritten = false;
  /// Whether its memory may be written through another buffer, or the reverse.
  bool IsAliased = false;
  /// Whether work-items pass values to each other in it.
  bool IsCoherent = false;

private:
  unsigned chooseLanes(const Environment &Env) const;
  GlobalVariable *getView(Align Size, unsigned Lanes);
  void decorate(GlobalVariable &View, const Environment &Env) const;

  GlobalVariable *Buffer;
  unsigned *NumArrays;
  SmallVector<std::pair<Instruction *, Value *>, 0> Accesses;
  /// By the size of their words.
  SmallMapVector<uint64_t, GlobalVariable *, 2> Views;
};

/// Erases the variables that stood for buffers, once these have their views.
void eraseBuffers(Module &M);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SHADER_MEMORY_SPIRVBUFFERVIEWS_H
