//===- SPIRVUseWholeWords.cpp - Access words in place of bytes ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Without narrow storage, each load of a byte takes a word and a variable
/// shift, and each store two atomics. But the channels of a pixel, and their
/// like, lie at known places in a word. This makes one store of those that
/// directly follow each other, and lets the loads share their word.
///
/// LoadStoreVectorizer would move accesses past those to other arguments, which
/// may be the same buffer. One scan.
///
//===----------------------------------------------------------------------===//

#include "Target/SPIRVEnvironment.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Shader/Memory/SPIRVBufferRoots.h"
#include "Transforms/Utils/SPIRVAccesses.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Operator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr unsigned WordBytes = 4;

namespace {

/// An access whose address is Base, plus each index times its scale, plus
/// Bytes.
struct NarrowAccess {
  explicit NarrowAccess(Instruction &Access);

  bool isNear(const NarrowAccess &Other) const {
    return Base == Other.Base && Indices == Other.Indices &&
           Access->getAccessType() == Other.Access->getAccessType();
  }

  Instruction *Access;
  Value *Base;
  SmallVector<std::pair<Value *, uint32_t>> Indices;
  uint32_t Bytes = 0;
};

} // namespace

NarrowAccess::NarrowAccess(Instruction &Access)
    : Access(&Access), Base(getAddress(Access)) {
  using namespace PatternMatch;
  // This keeps the time linear.
  constexpr unsigned MaxSteps = 8;
  for (unsigned Steps = 0; Steps != MaxSteps; ++Steps) {
    auto *Step = dyn_cast<GEPOperator>(Base);
    SmallMapVector<Value *, APInt, 4> Scales;
    APInt Constant(32, 0);
    if (!Step ||
        !Step->collectOffset(Access.getDataLayout(), 32, Scales, Constant))
      return;
    for (auto &[Index, Scale] : Scales) {
      Value *Rest = Index;
      const APInt *Term;
      if (Index->getType()->isIntegerTy(32) &&
          match(Index, m_AddLike(m_Value(), m_APInt(Term)))) {
        Rest = cast<User>(Index)->getOperand(0);
        Constant += *Term * Scale;
      }
      Indices.emplace_back(Rest, Scale.getZExtValue());
    }
    Bytes += Constant.getZExtValue();
    Base = Step->getPointerOperand();
  }
}

/// Replaces \p Stores, which have a word's bytes in all, if they fill one.
static bool merge(ArrayRef<NarrowAccess> Stores) {
  const NarrowAccess *First = find_if(Stores, [](auto &Each) {
    return getLoadStoreAlignment(Each.Access) >= WordBytes;
  });
  if (First == Stores.end())
    return false;
  SmallVector<Value *, WordBytes> Lanes;
  for (unsigned Bytes = 0; Bytes != WordBytes;
       Bytes += WordBytes / Stores.size()) {
    const NarrowAccess *Next = find_if(
        Stores, [&](auto &Each) { return Each.Bytes - First->Bytes == Bytes; });
    if (Next == Stores.end())
      return false;
    Lanes.push_back(cast<StoreInst>(Next->Access)->getValueOperand());
  }

  // Not as one integer, which a single poisoned lane would poison.
  IRBuilder<> B(Stores.back().Access);
  Value *Word =
      PoisonValue::get(FixedVectorType::get(Lanes[0]->getType(), Lanes.size()));
  for (auto [Index, Lane] : enumerate(Lanes))
    Word = B.CreateInsertElement(Word, Lane, Index);
  B.CreateAlignedStore(Word, getAddress(*First->Access), Align(WordBytes));
  for (const NarrowAccess &Each : Stores)
    Each.Access->eraseFromParent();
  return true;
}

/// Loads the word round \p Load instead, if its place in that word is known.
static void widen(const NarrowAccess &Load) {
  Type *Ty = Load.Access->getType();
  unsigned Byte = Load.Bytes % WordBytes, Bits = Ty->getIntegerBitWidth();
  auto IsOfWords = [&](std::pair<Value *, uint32_t> Term) {
    KnownBits Index =
        computeKnownBits(Term.first, Load.Access->getDataLayout());
    return Index.countMinTrailingZeros() + countr_zero(Term.second) >=
           Log2_32(WordBytes);
  };
  if (!getRootBuffer(Load.Base) || 8 * Byte % Bits ||
      !all_of(Load.Indices, IsOfWords))
    return;
  IRBuilder<> B(Load.Access);
  Value *Offset = B.getInt32(Load.Bytes - Byte);
  for (auto [Index, Scale] : Load.Indices)
    Offset = B.CreateAdd(B.CreateMul(B.CreateSExtOrTrunc(Index, B.getInt32Ty()),
                                     B.getInt32(Scale)),
                         Offset);
  Value *Word = B.CreateAlignedLoad(
      B.getInt32Ty(), B.CreatePtrAdd(Load.Base, Offset), Align(WordBytes));
  replaceAndErase(*Load.Access,
                  B.CreateTrunc(B.CreateLShr(Word, 8 * Byte), Ty));
}

static bool isNarrow(const Instruction &I) {
  return isa<LoadInst, StoreInst>(I) && !I.isAtomic() && !I.isVolatile() &&
         (I.getAccessType()->isIntegerTy(8) ||
          I.getAccessType()->isIntegerTy(16));
}

static void mergeStores(BasicBlock &Block) {
  SmallVector<NarrowAccess, WordBytes> Run;
  for (Instruction &I : make_early_inc_range(Block)) {
    if (!isNarrow(I) || isa<LoadInst>(I)) {
      if (I.mayReadFromMemory() || I.mayHaveSideEffects())
        Run.clear();
      continue;
    }
    NarrowAccess Next(I);
    if (!Run.empty() && !Next.isNear(Run.back()))
      Run.clear();
    Run.push_back(Next);
    if (Run.size() * I.getAccessType()->getIntegerBitWidth() == 8 * WordBytes)
      Run.erase(Run.begin(), merge(Run) ? Run.end() : std::next(Run.begin()));
  }
}

void SPIRV::useWholeWords(Function &F, const Environment &Env) {
  for (BasicBlock &Block : F)
    mergeStores(Block);
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (isa<LoadInst>(I) && isNarrow(I) &&
        !Env.has(I.getType()->isIntegerTy(8) ? FeatureStorage8
                                             : FeatureStorage16))
      widen(NarrowAccess(I));
}
