//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Emulates 64-bit atomics on a device that lacks them: each works on two words
/// while it holds a lock. Nothing lock-free would do, as all 64 bits belong to
/// the program, and none is left to mark a half-done update.
///
/// Global memory has one lock, among the module's variables. It cannot be
/// chosen by the address, since two arguments may be bound to the same memory.
/// Each work-group has another for its local memory. Linear time.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVKernels.h"
#include "Target/SPIRVEnvironment.h"
#include "Target/SPIRVMarks.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Shader/Memory/SPIRVArrayLayout.h"
#include "Transforms/Shader/Memory/SPIRVAtomicValues.h"
#include "Transforms/Utils/SPIRVAccesses.h"
#include "Transforms/Utils/SPIRVCallGraph.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr Align WordSize = Align::Constant<4>();

/// spirv-resolve-pointers makes a plain access of one on a private variable.
static bool needsLock(Instruction &I) {
  return I.isAtomic() && isAccess(I) &&
         I.getDataLayout().getTypeSizeInBits(I.getAccessType()) == 64 &&
         !isa<AllocaInst>(getUnderlyingObject(getAddress(I)));
}

static unsigned getStatedSpace(Instruction &Atomic) {
  return getAddress(Atomic)->getType()->getPointerAddressSpace();
}

/// Address space 0 may be the generic one.
static bool mayBeLocal(Instruction &Atomic) {
  return is_contained(
      {AddressSpace::Local, AddressSpace::Generic, AddressSpace::Private},
      getStatedSpace(Atomic));
}

/// A word that is 1 while it is held, and otherwise 0.
static GlobalVariable *getLock(Module &M, unsigned AddrSpace) {
  bool IsLocal = AddrSpace == AddressSpace::Local;
  std::string Name = (OwnPrefix + (IsLocal ? "group.lock" : "lock")).str();
  if (GlobalVariable *Known = M.getNamedGlobal(Name))
    return Known;
  Type *Ty = Type::getInt32Ty(M.getContext());
  GlobalVariable *Lock = createVariable(M, Ty, AddrSpace, Name);
  if (!IsLocal)
    Lock->setInitializer(Constant::getNullValue(Ty));
  return Lock;
}

static Value *chooseLock(IRBuilder<> &B, Instruction &Atomic) {
  Module &M = *Atomic.getModule();
  if (!mayBeLocal(Atomic))
    return getLock(M, AddressSpace::Global);
  if (getStatedSpace(Atomic) == AddressSpace::Local)
    return getLock(M, AddressSpace::Local);
  auto GetGeneric = [&](unsigned AddrSpace) {
    return B.CreateAddrSpaceCast(getLock(M, AddrSpace),
                                 B.getPtrTy(AddressSpace::Generic));
  };
  Value *Local = GetGeneric(AddressSpace::Local);
  Value *Global = GetGeneric(AddressSpace::Global);
  return B.CreateSelect(buildIsIn(B, getAddress(Atomic), AddressSpace::Local),
                        Local, Global);
}

namespace {
struct Update {
  Value *Old;
  /// A word that is not known before all the accesses are over.
  Value *Witness;
};
} // namespace

/// The accesses are atomics themselves, so that no cache hides them.
static Update updateWords(IRBuilder<> &B, Instruction &Atomic,
                          SyncScope::ID Reach) {
  Value *First = getAddress(Atomic);
  Value *Addresses[] = {
      First, B.CreateInBoundsPtrAdd(First, getSize(B, WordSize.value()))};
  Type *PairTy = FixedVectorType::get(B.getInt32Ty(), 2);
  Value *Pair = PoisonValue::get(PairTy);
  Value *Words[2];
  for (auto [Index, Address] : enumerate(Addresses)) {
    LoadInst *Load = B.CreateAlignedLoad(B.getInt32Ty(), Address, WordSize);
    Load->setAtomic(AtomicOrdering::Monotonic, Reach);
    Pair = B.CreateInsertElement(Pair, Load, Index);
    Words[Index] = Load;
  }
  Value *Old = B.CreateBitOrPointerCast(B.CreateBitCast(Pair, B.getInt64Ty()),
                                        Atomic.getAccessType());
  if (!isa<LoadInst>(Atomic)) {
    Value *Next = B.CreateBitOrPointerCast(buildNextValue(B, Atomic, Old),
                                           B.getInt64Ty());
    Pair = B.CreateBitCast(Next, PairTy);
    for (auto [Index, Address] : enumerate(Addresses))
      Words[Index] = B.CreateAtomicRMW(
          AtomicRMWInst::Xchg, Address, B.CreateExtractElement(Pair, Index),
          WordSize, AtomicOrdering::Monotonic, Reach);
  }
  return {Old, B.CreateOr(Words[0], Words[1])};
}

/// The lock is taken and released in one iteration of the loop, so that its
/// holder never waits for the work-items that run in lockstep with it.
static void lock(Instruction &Atomic) {
  IRBuilder<> B(&Atomic);
  Value *Lock = chooseLock(B, Atomic);
  SyncScope::ID Reach = B.getContext().getOrInsertSyncScopeID(
      getStatedSpace(Atomic) == AddressSpace::Local ? "workgroup" : "device");
  BasicBlock *Try = Atomic.getParent()->splitBasicBlock(&Atomic);
  BasicBlock *After = Try->splitBasicBlock(&Atomic);
  Instruction *End = Try->getTerminator();

  B.SetInsertPoint(End);
  Value *WasHeld = B.CreateAtomicRMW(AtomicRMWInst::Xchg, Lock, B.getInt32(1),
                                     WordSize, AtomicOrdering::Acquire, Reach);
  Value *Failure = B.CreateSub(WasHeld, B.getInt32(1));
  B.SetInsertPoint(SplitBlockAndInsertIfThen(
      B.CreateIsNull(WasHeld), End->getIterator(), /*Unreachable=*/false));
  BasicBlock *Held = B.GetInsertBlock();
  auto [Old, Witness] = updateWords(B, Atomic, Reach);
  // SPIRV-Cross drops an atomic's ordering, so the mask makes this one wait.
  Value *Success =
      B.CreateAtomicRMW(AtomicRMWInst::And, Lock, B.CreateShl(Witness, 1),
                        WordSize, AtomicOrdering::Release, Reach);

  // A driver that could tell these for 0 and 1 might skip the test, and so move
  // the release out of the loop.
  B.SetInsertPoint(End);
  PHINode *IsDone = B.CreatePHI(B.getInt32Ty(), 2);
  IsDone->addIncoming(Failure, Try);
  IsDone->addIncoming(Success, Held);
  PHINode *Found = B.CreatePHI(Old->getType(), 2);
  Found->addIncoming(Constant::getNullValue(Old->getType()), Try);
  Found->addIncoming(Old, Held);
  B.CreateCondBr(B.CreateIsNotNull(IsDone), After, Try);
  End->eraseFromParent();
  replaceAtomic(Atomic, Found);
}

/// Local memory has no initial value.
static void clearLocalLock(Function &Kernel) {
  IRBuilder<> B(&Kernel.front(), Kernel.front().getFirstNonPHIOrDbgOrAlloca());
  B.CreateStore(B.getInt32(0),
                getLock(*Kernel.getParent(), AddressSpace::Local))
      ->setAtomic(AtomicOrdering::Monotonic,
                  B.getContext().getOrInsertSyncScopeID("workgroup"));
  Value *Group = B.getInt32(Scope::Workgroup);
  Value *Semantics = B.getInt32(MemorySemantics::WorkgroupMemory |
                                MemorySemantics::AcquireRelease);
  createInstructionCall(B, "ControlBarrier", B.getVoidTy(),
                        {Group, Group, Semantics});
}

void SPIRV::lockAtomics(Module &M, const Environment &Env) {
  if (Env.has(FeatureAtomics64) && Env.has(FeatureInt64))
    return;
  SmallPtrSet<const Function *, 8> UsersOfLocalLock;
  for (Function *F : sortBottomUp(M)) {
    SmallVector<Instruction *> Atomics(
        make_pointer_range(make_filter_range(instructions(*F), needsLock)));
    if (any_of(make_pointee_range(Atomics), mayBeLocal) ||
        any_of(findCalls(*F), [&](CallInst *Call) {
          return UsersOfLocalLock.contains(Call->getCalledFunction());
        }))
      UsersOfLocalLock.insert(F);
    // Each splits its block, which costs the least from the end.
    for (Instruction *Atomic : reverse(Atomics))
      lock(*Atomic);
    if (isKernel(*F) && UsersOfLocalLock.contains(F))
      clearLocalLock(*F);
  }
}
