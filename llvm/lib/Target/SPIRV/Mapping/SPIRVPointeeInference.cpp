//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVPointeeInference.h"
#include "Mapping/SPIRVTypeMarks.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {

/// A breadth-first search through the values that hold one pointer.
class PointeeSearch {
public:
  void add(const Value *Pointer) { Pointers.insert(Pointer); }

  void addLoadsFrom(const AllocaInst &Slot) {
    for (const User *U : Slot.users()) {
      if (Pointers.size() >= MaxPointers)
        return;
      if (isa<LoadInst>(U) && U->getType()->isPointerTy())
        add(U);
    }
  }

  Type *run() {
    for (unsigned I = 0; I != Pointers.size(); ++I) {
      for (const Use &U : Pointers[I]->uses()) {
        if (UsesLeft-- == 0)
          return Best;
        visit(U);
        // An aggregate explains the accesses to its parts too.
        if (Best && Best->isAggregateType())
          return Best;
      }
    }
    return Best;
  }

private:
  static constexpr unsigned MaxPointers = 16;

  void suggest(Type *Ty) {
    if (!Ty || Ty->isIntegerTy(8) || Ty->isEmptyTy() || Ty->isScalableTy())
      return;
    if (!Best || Ty->isAggregateType())
      Best = Ty;
  }

  void visitArgument(const CallBase &Call, unsigned Index) {
    const Function *Callee = Call.getCalledFunction();
    if (!Callee || Index >= Callee->arg_size())
      return;
    if (Type *Recorded = getRecordedPointee(*Callee, Index))
      suggest(Recorded);
    else if (Callee->hasLocalLinkage())
      add(Callee->getArg(Index));
  }

  void visit(const Use &U) {
    const auto *I = cast<Instruction>(U.getUser());
    if (const auto *GEP = dyn_cast<GetElementPtrInst>(I)) {
      suggest(GEP->getSourceElementType());
      if (GEP->getSourceElementType()->isIntegerTy(8))
        add(GEP);
    } else if (isa<PHINode, SelectInst, AddrSpaceCastInst>(I)) {
      add(I);
    } else if (const auto *Call = dyn_cast<CallBase>(I)) {
      visitArgument(*Call, U.getOperandNo());
    } else if (isa<StoreInst>(I) && U.getOperandNo() == 0) {
      if (const auto *Slot = dyn_cast<AllocaInst>(I->getOperand(1)))
        addLoadsFrom(*Slot);
    } else {
      suggest(I->getAccessType());
    }
  }

  SmallSetVector<const Value *, MaxPointers> Pointers;
  unsigned UsesLeft = 32;
  Type *Best = nullptr;
};

} // namespace

Type *SPIRV::inferPointee(const Argument &Parameter) {
  PointeeSearch Search;
  Search.add(&Parameter);
  return Search.run();
}

Type *SPIRV::inferStoredPointee(const AllocaInst &Slot) {
  PointeeSearch Search;
  Search.addLoadsFrom(Slot);
  return Search.run();
}
