//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The IRTranslator gives an aggregate a register for each leaf, and loads and
/// stores them one by one. It also lists them all again for each insertvalue.
/// This builds and copies large ones in memory instead. One scan, unless there
/// are any.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVPasses.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr uint64_t LargeLeaves = 64;
static constexpr uint64_t MaxLeaves = 16384;
/// The most leaves that a chain of insertvalues may make the IRTranslator list.
static constexpr uint64_t MaxListedLeaves = 1 << 16;

/// The number of leaves, or any number above MaxLeaves if it has more. An empty
/// aggregate counts as one, since a walk over the type visits it too.
static uint64_t countLeaves(const Type *Ty) {
  if (!Ty->isAggregateType() || !getNumParts(Ty))
    return 1;
  if (Ty->isArrayTy())
    return SaturatingMultiply(getNumParts(Ty),
                              countLeaves(Ty->getArrayElementType()));
  uint64_t Count = 0;
  for (const Type *Member : Ty->subtypes()) {
    Count = SaturatingAdd(Count, countLeaves(Member));
    if (Count > MaxLeaves)
      break;
  }
  return Count;
}

static void replaceWithCopy(StoreInst &Store, Value *Source,
                            Align SourceAlign) {
  uint64_t Size = Store.getDataLayout().getTypeStoreSize(Store.getAccessType());
  IRBuilder<>(&Store).CreateMemCpy(Store.getPointerOperand(), Store.getAlign(),
                                   Source, SourceAlign, Size,
                                   Store.isVolatile());
  Store.eraseFromParent();
}

static void storeConstant(StoreInst &Store, Constant &Value) {
  if (isa<UndefValue>(Value)) {
    Store.eraseFromParent();
    return;
  }
  auto *Source = new GlobalVariable(
      *Store.getModule(), Value.getType(), /*isConstant=*/true,
      GlobalValue::PrivateLinkage, &Value, "spirv.aggregate", nullptr,
      GlobalValue::NotThreadLocal, AddressSpace::Constant);
  replaceWithCopy(Store, Source, Align());
}

static Value *getAddress(IRBuilder<> &B, AllocaInst &Held,
                         ArrayRef<unsigned> Path) {
  SmallVector<Value *> Indices{B.getInt32(0)};
  for (unsigned Index : Path)
    Indices.push_back(B.getInt32(Index));
  return B.CreateInBoundsGEP(Held.getAllocatedType(), &Held, Indices);
}

static void replaceWithLoad(ExtractValueInst &Extract, IRBuilder<> &B,
                            AllocaInst &Held) {
  Extract.replaceAllUsesWith(B.CreateAlignedLoad(
      Extract.getType(), getAddress(B, Held, Extract.getIndices()), Align()));
  Extract.eraseFromParent();
}

static AllocaInst &createVariableFor(Instruction &I) {
  IRBuilder<> B(I.getContext());
  B.SetInsertPointPastAllocas(I.getFunction());
  return *B.CreateAlloca(I.getType());
}

/// The value waits in a variable, as its source may change before it is used.
static void loadIntoVariable(LoadInst &Load) {
  AllocaInst *Held = &createVariableFor(Load);
  IRBuilder<> B(&Load);
  B.CreateMemCpy(
      Held, Held->getAlign(), Load.getPointerOperand(), Load.getAlign(),
      Load.getDataLayout().getTypeStoreSize(Load.getType()), Load.isVolatile());

  for (User *U : make_early_inc_range(Load.users())) {
    if (auto *Store = dyn_cast<StoreInst>(U)) {
      replaceWithCopy(*Store, Held, Held->getAlign());
      continue;
    }
    auto *Extract = cast<ExtractValueInst>(U);
    B.SetInsertPoint(Extract);
    replaceWithLoad(*Extract, B, *Held);
  }
  Load.eraseFromParent();
}

/// The insertvalue that goes on from \p Link in its block, if no other user
/// needs the whole value.
static InsertValueInst *findNextLink(InsertValueInst &Link) {
  InsertValueInst *Next = nullptr;
  for (User *U : Link.users()) {
    if (isa<ExtractValueInst>(U))
      continue;
    if (Next)
      return nullptr;
    Next = dyn_cast<InsertValueInst>(U);
    if (!Next || Next->getAggregateOperand() != &Link ||
        Next->getParent() != Link.getParent())
      return nullptr;
  }
  return Next;
}

/// Turns a long chain that starts at \p First into stores to a variable, and
/// one load.
static void buildInVariable(InsertValueInst &First) {
  auto *Before = dyn_cast<InsertValueInst>(First.getAggregateOperand());
  if (Before && findNextLink(*Before))
    return;
  SmallVector<InsertValueInst *> Chain;
  for (InsertValueInst *Link = &First; Link; Link = findNextLink(*Link))
    Chain.push_back(Link);
  uint64_t Leaves = countLeaves(First.getType());
  if (Leaves > MaxLeaves || Chain.size() * Leaves <= MaxListedLeaves ||
      holdsHandle(First.getType()))
    return;

  AllocaInst &Held = createVariableFor(First);
  IRBuilder<> B(&First);
  B.CreateStore(First.getAggregateOperand(), &Held);
  for (InsertValueInst *Link : Chain) {
    B.SetInsertPoint(Link);
    B.CreateAlignedStore(Link->getInsertedValueOperand(),
                         getAddress(B, Held, Link->getIndices()), Align());
    for (User *U : make_early_inc_range(Link->users()))
      if (auto *Extract = dyn_cast<ExtractValueInst>(U))
        replaceWithLoad(*Extract, B, Held);
  }
  Chain.back()->replaceAllUsesWith(B.CreateLoad(First.getType(), &Held));
  for (InsertValueInst *Link : reverse(Chain))
    Link->eraseFromParent();
}

static bool exceeds(const Value *V, uint64_t Leaves) {
  return V->getType()->isAggregateType() && countLeaves(V->getType()) > Leaves;
}

static bool touches(const Instruction &I, uint64_t Leaves) {
  return exceeds(&I, Leaves) || any_of(I.operand_values(), [&](const Value *V) {
           return exceeds(V, Leaves);
         });
}

static SmallVector<WeakVH> findLarge(Function &F) {
  SmallVector<WeakVH> Large;
  for (Instruction &I : instructions(F))
    if (touches(I, LargeLeaves))
      Large.push_back(&I);
  return Large;
}

void SPIRV::copyLargeAggregates(Function &F, const Environment &) {
  StringRef Cause =
      "an aggregate value has more than the limit of 16384 scalars; "
      "keep it in memory";
  static_assert(MaxLeaves == 16384);
  if (any_of(F.args(),
             [](const Argument &A) { return exceeds(&A, MaxLeaves); }))
    return reportError(F, Cause);

  SmallVector<WeakVH> Large = findLarge(F);
  if (Large.empty())
    return;

  for (Value *V : Large)
    if (auto *Insert = dyn_cast_or_null<InsertValueInst>(V))
      buildInVariable(*Insert);
  for (Value *V : findLarge(F)) {
    if (auto *Load = dyn_cast_or_null<LoadInst>(V)) {
      if (all_of(Load->users(), IsaPred<StoreInst, ExtractValueInst>))
        loadIntoVariable(*Load);
    } else if (auto *Store = dyn_cast_or_null<StoreInst>(V)) {
      if (auto *Value = dyn_cast<Constant>(Store->getValueOperand()))
        storeConstant(*Store, *Value);
    }
  }
  for (const Instruction &I : instructions(F))
    if (touches(I, MaxLeaves))
      return reportError(I, Cause);
}
