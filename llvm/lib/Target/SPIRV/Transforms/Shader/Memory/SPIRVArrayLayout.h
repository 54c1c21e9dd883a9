//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The private or the local variables that one pointer may point into, which
/// become one array of words.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SHADER_MEMORY_SPIRVARRAYLAYOUT_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SHADER_MEMORY_SPIRVARRAYLAYOUT_H

#include "Mapping/SPIRVShader.h"
#include "Target/SPIRVNativeShapes.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/IRBuilder.h"
#include <map>

namespace llvm::SPIRV {

/// Whether \p Pointer points into \p AddrSpace, which is Private or Local.
Value *buildIsIn(IRBuilder<> &B, Value *Pointer, unsigned AddrSpace);

class ArrayLayout {
public:
  ArrayLayout(unsigned AddrSpace, unsigned Index);

  /// Of the functions at one \p Depth of calls, only one runs at a time. A
  /// variable that outlives calls has no \p Owner, and the depth 0.
  void addVariable(Value &Variable, Function *Owner, unsigned Depth) {
    Frames[Depth][Owner].push_back(&Variable);
  }
  void addAccess(Instruction &Access);

  /// Makes the array, and replaces the variables with addresses in it.
  void layOut(Module &M, NativeShapes Native);

  const unsigned AddrSpace;

private:
  Align chooseWordSize() const;
  uint64_t place(Value &Variable, uint64_t Start, const DataLayout &DL);
  uint64_t placeFrames(const DataLayout &DL);
  MDNode *placeArguments(uint64_t Start);
  Constant *joinInitializers(ArrayType *Ty, const DataLayout &DL) const;

  WordArray Array;
  /// The variables, by their depth and their owner.
  std::map<unsigned, MapVector<Function *, SmallVector<Value *, 1>>> Frames;
  /// Each kernel's local arguments, whose sizes only the host knows.
  MapVector<Function *, SmallVector<GlobalVariable *, 1>> Arguments;
  Align ArgumentAlign = Align(16);
  SmallVector<Instruction *, 0> Accesses;
  /// The sizes of the pieces that are accessed.
  Align Smallest = Align(8), Largest = Align(1);
  /// The size of word that the atomics need, if it is local memory that has
  /// any.
  MaybeAlign Atomic;
  /// The values that variables start out with, by their offsets.
  SmallVector<std::pair<uint64_t, Constant *>, 0> Initializers;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SHADER_MEMORY_SPIRVARRAYLAYOUT_H
