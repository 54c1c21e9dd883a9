//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Without narrow storage, a store that may not fill its words takes atomics.
/// But Clang claims no alignment for the members of HLSL's packed structs, and
/// vstore4 claims only that of a lane. This works out the true alignments, from
/// the variables and buffers that the pointers start in. InferAlignment does
/// not know where buffers start, nor follow a pointer round a loop. Linear
/// time.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVResource.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVEnvironment.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Shader/Memory/SPIRVBufferRoots.h"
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
  Alignments(const DataLayout &DL, bool IsHLSL) : DL(DL), IsHLSL(IsHLSL) {}

  void find(Function &F);
  void apply(Instruction &I) const;

private:
  Align getKept(const GEPOperator &Step) const;
  Align getStart(const Value &Pointer) const;
  /// Tells all that is made of \p Pointer that it may be this poorly aligned.
  void lower(Value &Pointer, Align Given);
  Align choose(const Value &Pointer, Align Claimed) const;

  const DataLayout &DL;
  bool IsHLSL;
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

static bool passesOn(const Value &Pointer) {
  return isa<GetElementPtrInst, AddrSpaceCastInst, PHINode, SelectInst>(
             Pointer) &&
         !getRootBuffer(&Pointer);
}

/// A buffer is viewed as vectors only if its size is a multiple of theirs.
static Align getResourceStart(const Resource &Used, const DataLayout &DL) {
  Type *Contents = Used.getContents();
  return Contents->isArrayTy()
             ? std::max(commonAlignment(
                            Widest, DL.getTypeAllocSize(getPart(Contents, 0))),
                        WordSize)
             : Widest;
}

/// For a pointer that is not made of another instruction's.
Align Alignments::getStart(const Value &Pointer) const {
  if (getRootBuffer(&Pointer))
    return WordSize;
  if (!Pointer.getType()->isPointerTy())
    return Align();
  if (const auto *Step = dyn_cast<GEPOperator>(&Pointer))
    return std::min(getStart(*Step->getPointerOperand()), getKept(*Step));
  if (const auto *Cast = dyn_cast<AddrSpaceCastOperator>(&Pointer))
    return getStart(*Cast->getPointerOperand());
  if (const auto *Call = dyn_cast<CallInst>(&Pointer);
      Call && Call->getCalledFunction())
    if (std::optional<Resource> Used =
            Resource::find(*Call->getCalledFunction()))
      return getResourceStart(*Used, DL);
  return isa<UndefValue>(Pointer) ? Widest : Pointer.getPointerAlignment(DL);
}

void Alignments::lower(Value &Pointer, Align Given) {
  SmallVector<std::pair<Value *, Align>> Pending{{&Pointer, Given}};
  while (!Pending.empty()) {
    auto [Next, Least] = Pending.pop_back_val();
    if (auto *Step = dyn_cast<GEPOperator>(Next))
      Least = std::min(Least, getKept(*Step));
    auto [Entry, IsNew] = Known.try_emplace(Next, Least);
    if (!IsNew && Entry->second <= Least)
      continue;
    Entry->second = Least;
    for (User *U : Next->users())
      if (passesOn(*U))
        Pending.emplace_back(U, Least);
  }
}

void Alignments::find(Function &F) {
  auto IsPointer = [](const Value &V) {
    return V.getType()->isPtrOrPtrVectorTy();
  };
  for (Argument &Given : make_filter_range(F.args(), IsPointer))
    lower(Given, getStart(Given));
  for (Instruction &I : make_filter_range(instructions(F), IsPointer)) {
    if (auto *Slot = dyn_cast<AllocaInst>(&I))
      Slot->setAlignment(std::max(Slot->getAlign(), WordSize));
    if (!passesOn(I))
      lower(I, getStart(I));
    else
      for (Value *Operand : I.operand_values())
        if (isa<Constant>(Operand) && IsPointer(*Operand))
          lower(I, getStart(*Operand));
  }
}

Align Alignments::choose(const Value &Pointer, Align Claimed) const {
  Align Found =
      isa<Constant>(Pointer) ? getStart(Pointer) : Known.lookup(&Pointer);
  // More would allow a view as vectors, which might not reach the buffer's end.
  if (!IsHLSL)
    return std::max(std::min(Found, WordSize), Claimed);
  // Clang's claims are wrong in places. But HLSL has no bytes, so an odd
  // address only means that too little is known.
  return Found == 1 ? std::min(Claimed, WordSize) : std::min(Found, Widest);
}

void Alignments::apply(Instruction &I) const {
  if (isa<LoadInst, StoreInst>(I) && !I.isAtomic())
    setLoadStoreAlignment(
        &I, choose(*getLoadStorePointerOperand(&I), getLoadStoreAlignment(&I)));
  if (auto *Fill = dyn_cast<MemIntrinsic>(&I))
    Fill->setDestAlignment(
        choose(*Fill->getRawDest(), Fill->getDestAlign().valueOrOne()));
  if (auto *Copy = dyn_cast<MemTransferInst>(&I))
    Copy->setSourceAlignment(
        choose(*Copy->getRawSource(), Copy->getSourceAlign().valueOrOne()));
}

void SPIRV::alignAccesses(Module &M, const Environment &Env) {
  const DataLayout &DL = M.getDataLayout();
  for (GlobalVariable &Variable : M.globals())
    if (!Variable.isDeclaration())
      Variable.setAlignment(
          std::max(Variable.getPointerAlignment(DL), WordSize));
  for (Function &F : M) {
    Alignments Found(DL, Env.IsHLSL);
    Found.find(F);
    for (Instruction &I : instructions(F))
      Found.apply(I);
  }
}
