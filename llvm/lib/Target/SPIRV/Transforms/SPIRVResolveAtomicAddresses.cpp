//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Leaves atomics only on global and local memory, as not every driver can
/// build them on a generic pointer. Where the pointer's origin is unknown, the
/// code asks at run time. Private memory has one user and needs no atomics. One
/// scan.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVInstructionCall.h"
#include "Mapping/SPIRVTypeMapper.h"
#include "Transforms/SPIRVAccesses.h"
#include "Transforms/SPIRVChoices.h"
#include "Transforms/SPIRVTransforms.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Runs a copy of \p Atomic if its address is in \p AddrSpace, and itself if
/// not.
static void tryAddressSpace(Instruction &Atomic, unsigned AddrSpace) {
  IRBuilder<> B(&Atomic);
  Value *Narrowed = createInstructionCall(
      B, "GenericCastToPtrExplicit", B.getPtrTy(AddrSpace),
      {getAddress(Atomic), B.getInt32(getStorageClass(AddrSpace))});
  getAddress(cloneIf(Atomic, B.CreateIsNotNull(Narrowed))).set(Narrowed);
}

static unsigned findAddressSpace(const Value *Address, TypeMapper &Mapper) {
  unsigned Stated =
      Mapper.mapAddressSpace(Address->getType()->getPointerAddressSpace());
  if (Stated != AddressSpace::Generic)
    return Stated;
  const Value *Object = getUnderlyingObject(Address);
  if (isa<AllocaInst>(Object))
    return AddressSpace::Private;
  if (const auto *Variable = dyn_cast<GlobalVariable>(Object))
    return getAddressSpace(Mapper.getVariableType(*Variable));
  return Mapper.mapAddressSpace(Object->getType()->getPointerAddressSpace());
}

void SPIRV::resolveAtomicAddresses(Function &F) {
  SmallVector<Instruction *> Atomics;
  for (Instruction &I : instructions(F))
    if (I.isAtomic() && !isa<FenceInst>(I))
      Atomics.push_back(&I);

  TypeMapper Mapper(*F.getParent());
  // From the end, so that splitting a block moves each instruction once.
  for (Instruction *Atomic : reverse(Atomics)) {
    Use &Address = getAddress(*Atomic);
    unsigned AddrSpace = findAddressSpace(Address, Mapper);
    if (AddrSpace == AddressSpace::Global || AddrSpace == AddressSpace::Local) {
      IRBuilder<> B(Atomic);
      Address.set(B.CreateAddrSpaceCast(Address, B.getPtrTy(AddrSpace)));
      continue;
    }
    if (AddrSpace == AddressSpace::Generic) {
      tryAddressSpace(*Atomic, AddressSpace::Global);
      tryAddressSpace(*Atomic, AddressSpace::Local);
    }
    makePlain(*Atomic);
  }
}
