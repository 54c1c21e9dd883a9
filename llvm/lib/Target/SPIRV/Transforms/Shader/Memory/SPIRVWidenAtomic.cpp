//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Shader/Memory/SPIRVWidenAtomic.h"
#include "Transforms/Shader/Memory/SPIRVAtomicValues.h"
#include "Transforms/Utils/SPIRVAccesses.h"

using namespace llvm;
using namespace llvm::SPIRV;

void SPIRV::widenAtomic(Instruction &Atomic) {
  Type *Ty = Atomic.getAccessType();
  unsigned Bits = Atomic.getDataLayout().getTypeSizeInBits(Ty);
  if (Bits == 64)
    return;

  // The index of the word ignores the lowest bits of the pointer.
  IRBuilder<> B(&Atomic);
  Type *Word = B.getInt64Ty();
  Value *Pointer = getAddress(Atomic);
  Value *Shift =
      B.CreateShl(B.CreateAnd(B.CreatePtrToInt(Pointer, Word), 7), 3);
  Value *First = B.CreateAlignedLoad(Word, Pointer, Align(8));

  BasicBlock *Before = Atomic.getParent();
  BasicBlock *Loop = Before->splitBasicBlock(&Atomic);
  BasicBlock *After = Loop->splitBasicBlock(&Atomic);
  Loop->getTerminator()->eraseFromParent();
  B.SetInsertPoint(Loop);
  PHINode *Seen = B.CreatePHI(Word, 2);
  Value *OldBits = B.CreateTrunc(B.CreateLShr(Seen, Shift), B.getIntNTy(Bits));
  Value *Old = B.CreateBitCast(OldBits, Ty);
  Value *Change =
      B.CreateXor(OldBits, B.CreateBitCast(buildNextValue(B, Atomic, Old),
                                           OldBits->getType()));
  Value *Next =
      B.CreateXor(Seen, B.CreateShl(B.CreateZExt(Change, Word), Shift));
  Value *Pair = B.CreateAtomicCmpXchg(
      Pointer, Seen, Next, Align(8), AtomicOrdering::AcquireRelease,
      AtomicOrdering::Acquire, *getAtomicSyncScopeID(&Atomic));
  Seen->addIncoming(First, Before);
  Seen->addIncoming(B.CreateExtractValue(Pair, 0), Loop);
  B.CreateCondBr(B.CreateExtractValue(Pair, 1), After, Loop);
  replaceAtomic(Atomic, Old);
}
