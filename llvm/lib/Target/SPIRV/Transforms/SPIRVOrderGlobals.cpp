//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Sorts the variables so that an initialiser refers only to earlier ones, as
/// SPIR-V demands. An address that closes a cycle cannot be written that way.
/// The initialiser holds a marker in its place, and each function that can be
/// called from outside starts by exchanging the marker for the address. That is
/// atomic, so it happens once, and never undoes what the program has stored
/// since.
///
/// Linear in the size of the initialisers.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVKernels.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVDiagnostics.h"
#include "Transforms/SPIRVTransforms.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// An odd number that no program is likely to keep in a pointer.
static constexpr uint64_t Marker = 0x5a5a5a5b;

static void findReferences(Constant *Value,
                           SmallSetVector<GlobalVariable *, 4> &Found) {
  if (auto *Variable = dyn_cast<GlobalVariable>(Value))
    Found.insert(Variable);
  else if (isa<ConstantAggregate, ConstantExpr>(Value))
    for (llvm::Value *Operand : Value->operand_values())
      findReferences(cast<Constant>(Operand), Found);
}

static SmallVector<GlobalVariable *, 4> getReferences(Constant *Value) {
  SmallSetVector<GlobalVariable *, 4> Found;
  if (Value)
    findReferences(Value, Found);
  return Found.takeVector();
}

namespace {

class GlobalSorter {
public:
  explicit GlobalSorter(Module &M) : M(M), DL(M.getDataLayout()) {}

  void run() {
    for (GlobalVariable *Variable : to_vector(make_pointer_range(M.globals())))
      visit(*Variable);
    if (Patches.empty())
      return;
    for (Function &F : M)
      if (!F.isDeclaration() && (!F.hasLocalLinkage() || isKernel(F)))
        applyPatches(F);
  }

private:
  struct Patch {
    GlobalVariable *Variable;
    uint64_t Offset;
    Constant *Marker, *Address;
  };

  /// A depth-first search without recursion, as a list can be very long.
  void visit(GlobalVariable &Root) {
    SmallVector<std::pair<GlobalVariable *, SmallVector<GlobalVariable *, 4>>>
        Stack;
    auto Enter = [&](GlobalVariable *Variable) {
      if (IsPlaced.try_emplace(Variable, false).second)
        Stack.emplace_back(Variable,
                           getReferences(Variable->hasInitializer()
                                             ? Variable->getInitializer()
                                             : nullptr));
    };
    for (Enter(&Root); !Stack.empty();) {
      if (Stack.back().second.empty())
        place(*Stack.pop_back_val().first);
      else
        Enter(Stack.back().second.pop_back_val());
    }
  }

  bool refersAhead(Constant *Value) {
    return any_of(getReferences(Value), [&](GlobalVariable *Variable) {
      return !IsPlaced.lookup(Variable);
    });
  }

  void place(GlobalVariable &Variable) {
    if (Variable.hasInitializer() && refersAhead(Variable.getInitializer())) {
      if (Variable.getAddressSpace() == AddressSpace::Constant)
        reportError(Variable, "SPIR-V cannot express a cycle of pointers in "
                              "constant memory; use global memory");
      Variable.setInitializer(cut(Variable, Variable.getInitializer(), 0));
      Variable.setConstant(false);
    }
    IsPlaced[&Variable] = true;
    M.removeGlobalVariable(&Variable);
    M.insertGlobalVariable(&Variable);
  }

  /// \p Value, which lies at \p Offset, with markers for the addresses ahead.
  Constant *cut(GlobalVariable &Variable, Constant *Value, uint64_t Offset) {
    Type *Ty = Value->getType();
    if (!isa<ConstantAggregate>(Value))
      return refersAhead(Value) ? addPatch(Variable, Value, Offset) : Value;

    auto *Struct = dyn_cast<StructType>(Ty);
    SmallVector<Constant *> Parts;
    for (unsigned I : seq(Value->getNumOperands())) {
      uint64_t Start = Struct ? DL.getStructLayout(Struct)->getElementOffset(I)
                              : I * DL.getTypeAllocSize(getPart(Ty, 0));
      Parts.push_back(
          cut(Variable, Value->getAggregateElement(I), Offset + Start));
    }
    if (Struct)
      return ConstantStruct::get(Struct, Parts);
    return Ty->isArrayTy() ? ConstantArray::get(cast<ArrayType>(Ty), Parts)
                           : ConstantVector::get(Parts);
  }

  Constant *addPatch(GlobalVariable &Variable, Constant *Address,
                     uint64_t Offset) {
    Type *Ty = Address->getType();
    uint64_t Size = DL.getTypeStoreSize(Ty);
    if (!Ty->isIntOrPtrTy() || (Size != 4 && Size != 8) || Offset % Size) {
      reportError(Variable,
                  "an address that closes a cycle of pointers must be "
                  "an aligned word");
      return Address;
    }
    Variable.setAlignment(
        std::max(Variable.getPointerAlignment(DL), Align(Size)));
    Constant *Mark =
        Constant::getIntegerValue(Ty, APInt(DL.getTypeSizeInBits(Ty), Marker));
    Patches.push_back({&Variable, Offset, Mark, Address});
    return Mark;
  }

  void applyPatches(Function &F) {
    IRBuilder<> B(&F.front(), F.front().getFirstNonPHIOrDbgOrAlloca());
    for (const Patch &Each : Patches)
      B.CreateAtomicCmpXchg(
          B.CreateConstGEP1_64(B.getInt8Ty(), Each.Variable, Each.Offset),
          Each.Marker, Each.Address, MaybeAlign(),
          AtomicOrdering::AcquireRelease, AtomicOrdering::Acquire,
          F.getContext().getOrInsertSyncScopeID("device"));
  }

  Module &M;
  const DataLayout &DL;
  DenseMap<GlobalVariable *, bool> IsPlaced;
  SmallVector<Patch> Patches;
};

} // namespace

void SPIRV::orderGlobals(Module &M, const Environment &) {
  GlobalSorter(M).run();
}
