//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// lavapipe runs a short branch, and the rest of a loop after a break, with no
/// lane active. A load whose address is the same in all lanes then happens all
/// the same: "if (p) x = *p" crashes. So an address that may well be invalid
/// gets a zero that the driver cannot know to be uniform. Others keep their
/// uniform loads, which GPUs do faster. Linear time.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVInstructionCall.h"
#include "Mapping/SPIRVKernels.h"
#include "Mapping/SPIRVShader.h"
#include "Target/SPIRVPasses.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// A block of more instructions is too long for lavapipe to run regardless.
static constexpr unsigned MaxShortBlock = 32;
/// LoopInfo lists each block once for each loop around it.
static constexpr unsigned MaxLoopDepth = 64;

namespace {

class LoadGuard {
public:
  explicit LoadGuard(Function &F);
  void visit(BasicBlock &Block);

private:
  bool isTrusted(const LoadInst &Load);

  DominatorTree Dominators;
  LoopInfo Loops;
  /// The last block that each iteration of a loop runs, or under null, each
  /// call of the function.
  DenseMap<const Loop *, BasicBlock *> LastCertain;
  DenseMap<const Value *, bool> Trusted;
};

} // namespace

/// Whether the host gave \p Object, and the kernel takes it on trust.
static bool isTakenOnTrust(const Value *Object) {
  const auto *Load = dyn_cast<LoadInst>(Object);
  if (!Load)
    return false;
  std::optional<WordArray> Array =
      WordArray::find(Load->getPointerAddressSpace());
  if (!Load->hasMetadata(LLVMContext::MD_nonnull) &&
      !(Array && Array->isBlock()))
    return false;
  return none_of(Load->users(), [](const User *U) {
    return isa<ICmpInst, PtrToIntInst>(U) ||
           (isa<AddrSpaceCastInst>(U) && any_of(U->users(), IsaPred<ICmpInst>));
  });
}

bool LoadGuard::isTrusted(const LoadInst &Load) {
  const Value *Object = getUnderlyingObjectAggressive(Load.getPointerOperand());
  auto [Entry, IsNew] = Trusted.try_emplace(Object);
  if (IsNew)
    Entry->second = isTakenOnTrust(Object);
  return Entry->second;
}

/// Whether \p Block may end an iteration of \p L or, if that is null, the
/// function.
static bool mayEnd(const BasicBlock &Block, const Loop *L) {
  return L ? L->isLoopExiting(&Block) ||
                 is_contained(successors(&Block), L->getHeader())
           : succ_empty(&Block);
}

LoadGuard::LoadGuard(Function &F) : Dominators(F), Loops(Dominators) {
  for (BasicBlock &Block : F) {
    const Loop *L = Loops.getLoopFor(&Block);
    if (!mayEnd(Block, L) || !Dominators.isReachableFromEntry(&Block))
      continue;
    BasicBlock *&Last = LastCertain.try_emplace(L, &Block).first->second;
    if (!Dominators.dominates(Last, &Block))
      Last = Dominators.findNearestCommonDominator(Last, &Block);
  }
}

static bool isGlobalLoad(const Instruction &I) {
  const auto *Load = dyn_cast<LoadInst>(&I);
  return Load && Load->getPointerAddressSpace() == AddressSpace::Global;
}

static void guard(LoadInst &Load) {
  IRBuilder<> B(&Load);
  // No sub-group has more than 128 lanes.
  Value *Lane = loadBuiltIn(B, "SubgroupLocalInvocationId", B.getInt32Ty());
  Value *Zero = B.CreateZExt(B.CreateLShr(Lane, 8), B.getInt64Ty());
  Load.setOperand(0, B.CreatePtrAdd(Load.getPointerOperand(), Zero));
}

void LoadGuard::visit(BasicBlock &Block) {
  const Loop *L = Loops.getLoopFor(&Block);
  BasicBlock *Last = LastCertain.lookup(L);
  bool IsCertain = Last && Dominators.dominates(&Block, Last);
  if (IsCertain && !L && isKernel(*Block.getParent()))
    return;
  // Even the host's pointers may have an index that only the branch makes good.
  bool GuardsAll = !IsCertain && (L || Block.size() <= MaxShortBlock);
  for (Instruction &I : make_filter_range(Block, isGlobalLoad))
    if (GuardsAll || !isTrusted(cast<LoadInst>(I)))
      guard(cast<LoadInst>(I));
}

/// May overestimate: a loop counts from its header to its last latch.
static bool hasDeepLoops(Function &F) {
  if (F.size() <= MaxLoopDepth)
    return false;
  // Latches come before their header in post-order.
  SmallPtrSet<const BasicBlock *, 32> Passed, OpenHeaders;
  for (BasicBlock *Block : post_order(&F)) {
    for (BasicBlock *To : successors(Block))
      if (!Passed.contains(To))
        OpenHeaders.insert(To);
    if (OpenHeaders.size() > MaxLoopDepth)
      return true;
    OpenHeaders.erase(Block);
    Passed.insert(Block);
  }
  return false;
}

void SPIRV::guardLoads(Function &F, const Environment &) {
  if (none_of(instructions(F), isGlobalLoad))
    return;
  if (hasDeepLoops(F)) {
    for (Instruction &I : make_filter_range(instructions(F), isGlobalLoad))
      guard(cast<LoadInst>(I));
    return;
  }
  LoadGuard Guard(F);
  for (BasicBlock &Block : F)
    Guard.visit(Block);
}
