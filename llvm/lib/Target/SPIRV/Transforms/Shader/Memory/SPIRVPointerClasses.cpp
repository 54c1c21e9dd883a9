//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Shader/Memory/SPIRVPointerClasses.h"
#include "Transforms/Shader/Memory/SPIRVPointerKinds.h"
#include "Transforms/Utils/SPIRVAccesses.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The others can only be device addresses, or are resolved already.
static bool isFollowedSpace(unsigned AddrSpace) {
  return is_contained({AddressSpace::Private, AddressSpace::Local,
                       AddressSpace::Generic, AddressSpace::Input},
                      AddrSpace);
}

/// Null and undefined values are no one's, so they join nothing.
static bool isFollowed(const Value *V) {
  return holdsPointer(V->getType(), isFollowedSpace) && !isa<ConstantData>(V);
}

void PointerClasses::join(const Value *A, const Value *B) {
  if (isFollowed(B))
    Classes.unionSets(A, B);
}

void PointerClasses::visitCall(const CallInst &Call, const Function &Callee) {
  for (const Argument &Parameter : Callee.args())
    join(&Parameter, Call.getArgOperand(Parameter.getArgNo()));
  // A function stands for its result.
  if (isFollowed(&Call))
    Classes.unionSets(&Call, &Callee);
}

/// For an instruction that moves pointers to or from memory or integers.
void PointerClasses::visitEscape(Instruction &I) {
  if (isFollowed(&I))
    Found.push_back(&I);
  const Use *Address = isAccess(I) ? &getAddress(I) : nullptr;
  for (const Use &Operand : I.operands())
    if (&Operand != Address && isFollowed(Operand.get()))
      Lost.push_back(Operand);
}

void PointerClasses::visitCast(const AddrSpaceCastInst &Cast) {
  if (!isFollowedSpace(Cast.getSrcAddressSpace()))
    Physical.push_back(&Cast);
  IsFlat |= isCastToFlat(&Cast);
}

void PointerClasses::visit(Instruction &I) {
  // Variables are in instructions by now, so these are addresses as numbers.
  for (const Value *Operand : I.operand_values())
    if (isa<ConstantExpr, ConstantAggregate>(Operand) && isFollowed(Operand))
      Found.push_back(Operand);

  auto *Call = dyn_cast<CallInst>(&I);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  if (Callee && !Callee->isDeclaration()) {
    visitCall(*Call, *Callee);
  } else if (isa<ReturnInst>(I) && I.getNumOperands()) {
    join(I.getFunction(), I.getOperand(0));
  } else if (isAccess(I) || isa<IntToPtrInst, PtrToIntInst, PtrToAddrInst>(I)) {
    visitEscape(I);
  } else if (isa<ICmpInst>(I)) {
    if (SharesAddresses && isFollowed(I.getOperand(0)))
      join(I.getOperand(0), I.getOperand(1));
  } else if (isFollowed(&I)) {
    for (const Value *Operand : Call ? Call->args() : I.operands())
      join(&I, Operand);
    if (const auto *Cast = dyn_cast<AddrSpaceCastInst>(&I))
      visitCast(*Cast);
  }
}

PointerClasses::PointerClasses(Module &M)
    : SharesAddresses(M.getDataLayout().getPointerSizeInBits() == 32) {
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      visit(I);
  if (SharesAddresses)
    for (const Value *Pointer : Lost)
      Classes.unionSets(Lost.front(), Pointer);
  if (!Found.empty()) {
    for (const Value *Pointer : concat<const Value *>(Lost, Found))
      Classes.unionSets(Found.front(), Pointer);
    Physical.push_back(Found.front());
  }
  for (const Value *Pointer : Physical)
    PhysicalClasses.insert(getClass(Pointer));
}

bool PointerClasses::mayPointInto(const Value *Pointer, unsigned AddrSpace) {
  unsigned Stated = Pointer->getType()->getPointerAddressSpace();
  bool IsGeneric = Stated == AddressSpace::Generic ||
                   (Stated == AddressSpace::Private && IsFlat);
  if (IsGeneric)
    return AddrSpace != AddressSpace::Global ||
           PhysicalClasses.contains(getClass(Pointer));
  // A built-in variable has become a private one.
  if (Stated == AddressSpace::Private || Stated == AddressSpace::Input)
    return AddrSpace == AddressSpace::Private;
  if (Stated == AddressSpace::Local)
    return AddrSpace == AddressSpace::Local;
  return AddrSpace == AddressSpace::Global;
}
