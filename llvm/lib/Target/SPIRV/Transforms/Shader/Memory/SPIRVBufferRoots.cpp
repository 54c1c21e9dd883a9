//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Shader/Memory/SPIRVBufferRoots.h"
#include "Target/SPIRVDiagnostics.h"
#include "Transforms/Shader/Memory/SPIRVPointerKinds.h"
#include "Transforms/Utils/SPIRVAccesses.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::SPIRV;

GlobalVariable *SPIRV::getRootBuffer(const Value *Pointer) {
  const auto *Cast = dyn_cast<AddrSpaceCastInst>(Pointer);
  return Cast && Cast->getSrcAddressSpace() == AddressSpace::Descriptor
             ? cast<GlobalVariable>(Cast->getOperand(0))
             : nullptr;
}

SmallBitVector BufferRoots::getSet(unsigned Bit) const {
  return SmallBitVector(FirstBuffer + Buffers.size()).set(Bit);
}

void BufferRoots::add(Instruction &Pointer, const SmallBitVector &Set) {
  SmallBitVector &Own = Sets.try_emplace(&Pointer, Set.size()).first->second;
  if (!Set.test(Own))
    return;
  Own |= Set;
  Pending.push_back(&Pointer);
}

void BufferRoots::visit(const Use &U, const SmallBitVector &Set) {
  auto &User = *cast<Instruction>(U.getUser());
  if (isAccess(User) && &U == &getAddress(User)) {
    if (!holdsPointer(User.getType()))
      return;
    for (auto [Buffer, Bit] : Buffers)
      if (Set[Bit] && Buffer == Data)
        Escaped.set(Bit);
      else if (Set[Bit])
        add(User, getSet(Foreign));
  } else if (isa<ICmpInst>(User)) {
    Observed |= Set;
  } else if (holdsPointer(User.getType()) && !isAccess(User)) {
    add(User, Set);
  } else {
    Escaped |= Set;
  }
}

BufferRoots::BufferRoots(Function &F, GlobalVariable *Data) : Data(Data) {
  if (Data)
    Buffers[Data] = FirstBuffer;
  for (Instruction &I : instructions(F)) {
    if (GlobalVariable *Buffer = getRootBuffer(&I)) {
      Buffers.insert({Buffer, FirstBuffer + Buffers.size()});
      Roots.push_back(&I);
    }
  }
  Escaped = Observed = SmallBitVector(FirstBuffer + Buffers.size());
  for (Instruction *Root : Roots)
    add(*Root, getSet(Buffers[getRootBuffer(Root)]));
  for (Instruction &I : instructions(F))
    if ((isAccess(I) || isa<IntToPtrInst>(I)) && holdsPointer(I.getType()))
      add(I, getSet(Unknown));
  while (!Pending.empty()) {
    Instruction *Pointer = Pending.pop_back_val();
    SmallBitVector Set = Sets[Pointer];
    for (const Use &U : Pointer->uses())
      visit(U, Set);
  }
}

SmallVector<GlobalVariable *, 2> BufferRoots::findTargets(Instruction &Access) {
  const Value *Pointer = getAddress(Access);
  SmallBitVector Set = Sets.lookup_or(Pointer, SmallBitVector(Escaped.size()));
  if (Set[Unknown])
    Set |= Escaped;
  SmallVector<GlobalVariable *, 2> Targets;
  for (auto [Buffer, Bit] : Buffers)
    if (Set[Bit])
      Targets.push_back(Buffer);
  if (Targets.size() > 1)
    Observed |= Set;
  // A generic pointer comes here only if it is neither private nor local.
  const auto *Cast = dyn_cast<AddrSpaceCastInst>(Pointer);
  bool IsGeneric = Cast && Cast->getSrcAddressSpace() != AddressSpace::Constant;
  if (Set[Foreign] || (Set[Unknown] && Targets.empty() && !IsGeneric))
    reportError(Access, "this pointer comes from a buffer or from the host, "
                        "where it has no meaning; use a triple with device "
                        "addresses, such as spirv64-unknown-vulkan1.3");
  return Targets;
}
