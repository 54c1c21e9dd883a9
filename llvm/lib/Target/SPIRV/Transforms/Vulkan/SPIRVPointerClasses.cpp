//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Vulkan/SPIRVPointerClasses.h"
#include "Mapping/SPIRVTypes.h"
#include "Transforms/SPIRVAccesses.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The others can only be device addresses, or are resolved already.
static bool isFollowed(const Type *Ty) {
  if (!Ty->isPointerTy())
    return any_of(Ty->subtypes(), isFollowed);
  return is_contained({AddressSpace::Private, AddressSpace::Local,
                       AddressSpace::Generic, AddressSpace::Input},
                      Ty->getPointerAddressSpace());
}

/// Null and undefined values are no one's, so they join nothing.
static bool isFollowed(const Value *V) {
  return isFollowed(V->getType()) && !isa<ConstantData>(V);
}

void PointerClasses::join(const Value *A, const Value *B) {
  if (isFollowed(B))
    Classes.unionSets(A, B);
}

void PointerClasses::visit(const Instruction &I) {
  bool Gives = isFollowed(I.getType());
  // Variables are in instructions by now, so these are addresses as numbers.
  for (const Value *Operand : I.operand_values())
    if (isa<ConstantExpr, ConstantAggregate>(Operand) && isFollowed(Operand))
      Found.push_back(Operand);

  const auto *Call = dyn_cast<CallInst>(&I);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  if (Callee && !Callee->isDeclaration()) {
    for (const Argument &Parameter : Callee->args())
      join(&Parameter, Call->getArgOperand(Parameter.getArgNo()));
    // A function stands for its result.
    if (Gives)
      Classes.unionSets(&I, Callee);
  } else if (isa<ReturnInst>(I) && I.getNumOperands()) {
    join(I.getFunction(), I.getOperand(0));
  } else if (isAccess(I) || isa<IntToPtrInst, PtrToIntInst, PtrToAddrInst>(I)) {
    if (Gives)
      Found.push_back(&I);
    for (const Use &Operand : I.operands())
      if (isFollowed(Operand.get()) &&
          !(isAccess(I) &&
            &Operand == &getAddress(const_cast<Instruction &>(I))))
        Lost.push_back(Operand);
  } else if (Gives) {
    for (const Value *Operand : Call ? Call->args() : I.operands())
      join(&I, Operand);
    if (const auto *Cast = dyn_cast<AddrSpaceCastInst>(&I)) {
      if (!isFollowed(Cast->getSrcTy()))
        Physical.push_back(Cast);
      IsFlat |= Cast->getDestAddressSpace() == AddressSpace::Private &&
                Cast->getSrcAddressSpace() != AddressSpace::Generic;
    }
  }
}

PointerClasses::PointerClasses(Module &M) {
  for (const Function &F : M)
    for (const Instruction &I : instructions(F))
      visit(I);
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
  // A built-in variable has become a private one.
  if (Stated == AddressSpace::Input ||
      (Stated == AddressSpace::Private && !IsFlat))
    return AddrSpace == AddressSpace::Private;
  if (Stated != AddressSpace::Generic && Stated != AddressSpace::Private)
    return AddrSpace == (Stated == AddressSpace::Local
                             ? Stated
                             : unsigned(AddressSpace::Global));
  return AddrSpace != AddressSpace::Global ||
         PhysicalClasses.contains(getClass(Pointer));
}
