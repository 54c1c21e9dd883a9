//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Clang packs HLSL's structs, and then claims no alignment for their members.
/// Each would be accessed byte by byte. This works out the true alignments,
/// from the variables and resources that the pointers start in. Linear time.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVResource.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVPasses.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// No access is wider, and so no alignment is worth more.
static constexpr Align Widest = Align::Constant<16>();
static constexpr Align WordSize = Align::Constant<4>();

namespace {
class Alignments {
public:
  explicit Alignments(const DataLayout &DL) : DL(DL) {}

  /// Tells all that is made of \p Pointer that it may be this poorly aligned.
  void lower(Value &Pointer, Align Given);
  void apply(Instruction &I) const;

private:
  Align getKept(const GEPOperator &Step) const;

  const DataLayout &DL;
  DenseMap<const Value *, Align> Known;
};
} // namespace

Align Alignments::getKept(const GEPOperator &Step) const {
  SmallMapVector<Value *, APInt, 4> Scales;
  APInt Bytes(DL.getIndexTypeSizeInBits(Step.getType()), 0);
  if (!Step.collectOffset(DL, Bytes.getBitWidth(), Scales, Bytes))
    return Align();
  unsigned Zeros = std::min(Bytes.countr_zero(), Log2(Widest));
  for (auto &[Index, Scale] : Scales)
    if (Scale.countr_zero() < Zeros)
      Zeros = std::min(Zeros,
                       Scale.countr_zero() +
                           computeKnownBits(Index, DL).countMinTrailingZeros());
  return Align(1ULL << Zeros);
}

void Alignments::lower(Value &Pointer, Align Given) {
  SmallVector<std::pair<Value *, Align>> Pending{{&Pointer, Given}};
  while (!Pending.empty()) {
    auto [Next, Least] = Pending.pop_back_val();
    auto [Entry, IsNew] = Known.try_emplace(Next, Least);
    if (!IsNew && Entry->second <= Least)
      continue;
    Entry->second = Least;
    for (User *U : Next->users()) {
      if (auto *Step = dyn_cast<GEPOperator>(U))
        Pending.emplace_back(U, std::min(Least, getKept(*Step)));
      else if (isa<AddrSpaceCastInst, PHINode, SelectInst>(U))
        Pending.emplace_back(U, Least);
    }
  }
}

/// Clang's own claim counts up to a word. Beyond that it is wrong in places.
void Alignments::apply(Instruction &I) const {
  auto Get = [&](const Value *Pointer, MaybeAlign Claimed) {
    return std::max(Known.lookup(Pointer),
                    std::min(Claimed.valueOrOne(), WordSize));
  };
  if (isa<LoadInst, StoreInst>(I) && !I.isAtomic())
    setLoadStoreAlignment(
        &I, Get(getLoadStorePointerOperand(&I), getLoadStoreAlignment(&I)));
  if (auto *Fill = dyn_cast<MemIntrinsic>(&I))
    Fill->setDestAlignment(Get(Fill->getRawDest(), Fill->getDestAlign()));
  if (auto *Copy = dyn_cast<MemTransferInst>(&I))
    Copy->setSourceAlignment(Get(Copy->getRawSource(), Copy->getSourceAlign()));
}

/// A buffer is viewed as vectors only if its size is a multiple of theirs.
static Align getStart(const Resource &Used, const DataLayout &DL) {
  Type *Contents = Used.getContents();
  return Contents->isArrayTy()
             ? std::max(commonAlignment(
                            Widest, DL.getTypeAllocSize(getPart(Contents, 0))),
                        WordSize)
             : Widest;
}

void SPIRV::alignAccesses(Module &M, const Environment &) {
  const DataLayout &DL = M.getDataLayout();
  Alignments Found(DL);
  for (GlobalVariable &Variable : M.globals()) {
    if (Variable.isDeclaration())
      continue;
    Variable.setAlignment(std::max(Variable.getPointerAlignment(DL), WordSize));
    Found.lower(Variable, *Variable.getAlign());
  }
  for (Function &F : M) {
    if (std::optional<Resource> Used = Resource::find(F))
      for (User *Root : F.users())
        Found.lower(*Root, getStart(*Used, DL));
    for (Instruction &I : instructions(F)) {
      if (auto *Slot = dyn_cast<AllocaInst>(&I)) {
        Slot->setAlignment(std::max(Slot->getAlign(), WordSize));
        Found.lower(I, Slot->getAlign());
      } else if (isa<LoadInst, IntToPtrInst>(I) && I.getType()->isPointerTy()) {
        Found.lower(I, Align());
      }
    }
  }
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      Found.apply(I);
}
