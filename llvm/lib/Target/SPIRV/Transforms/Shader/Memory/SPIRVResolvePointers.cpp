//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A shader cannot compute with pointers to private or local memory. So the
/// variables that one pointer may point into are laid out in one array of
/// words, a pointer becomes a number, and each access is told its array, as
/// SPIRVShader.h describes. Where a generic pointer has several, the code
/// chooses at run time. Almost linear time.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVKernels.h"
#include "Target/SPIRVEnvironment.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Shader/Memory/SPIRVArrayLayout.h"
#include "Transforms/Shader/Memory/SPIRVPointerClasses.h"
#include "Transforms/Utils/SPIRVAccesses.h"
#include "Transforms/Utils/SPIRVCallGraph.h"
#include "Transforms/Utils/SPIRVChoices.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {

class PointerResolver {
public:
  PointerResolver(Module &M, bool HasStatics)
      : M(M), HasStatics(HasStatics), Classes(M) {}
  void run(NativeShapes Native);

private:
  Function *findOwner(GlobalVariable &Variable) const;
  void addVariable(Value &Variable, Function *Owner);
  SmallVector<ArrayLayout *, 3> findPlaces(const Value *Pointer);

  Module &M;
  bool HasStatics;
  PointerClasses Classes;
  DenseMap<const Function *, unsigned> Depths = findCallDepths(M);
  DenseMap<const Function *, Function *> Kernels = findSoleKernels(M);
  MapVector<std::pair<const Value *, unsigned>, ArrayLayout> Arrays;
};

} // namespace

/// The one kernel that uses \p Variable, if there is such a thing.
Function *PointerResolver::findOwner(GlobalVariable &Variable) const {
  // A static of HLSL has a value that no other variable may overwrite.
  if (Variable.getAddressSpace() == AddressSpace::Private && HasStatics)
    return nullptr;
  auto Owners = map_to_vector(Variable.users(), [&](User *U) {
    return Kernels.lookup(cast<Instruction>(U)->getFunction());
  });
  return all_equal(Owners) ? Owners.front() : nullptr;
}

void PointerResolver::addVariable(Value &Variable, Function *Owner) {
  unsigned AddrSpace = Variable.getType()->getPointerAddressSpace();
  Arrays
      .try_emplace({Classes.getClass(&Variable), AddrSpace}, AddrSpace,
                   Arrays.size() + 1)
      .first->second.addVariable(Variable, Owner, Depths.lookup(Owner));
}

/// Null stands for device memory.
SmallVector<ArrayLayout *, 3>
PointerResolver::findPlaces(const Value *Pointer) {
  SmallVector<ArrayLayout *, 3> Places;
  for (unsigned AddrSpace : {AddressSpace::Private, AddressSpace::Local})
    if (auto *Found = Arrays.find({Classes.getClass(Pointer), AddrSpace});
        Found != Arrays.end() && Classes.mayPointInto(Pointer, AddrSpace))
      Places.push_back(&Found->second);
  if (Places.empty() || Classes.mayPointInto(Pointer, AddressSpace::Global))
    Places.push_back(nullptr);
  return Places;
}

static bool needsResolving(Instruction &I) {
  if (!isAccess(I))
    return false;
  const Value *Pointer = getAddress(I);
  unsigned AddrSpace = Pointer->getType()->getPointerAddressSpace();
  return AddrSpace == AddressSpace::Input ? !isa<GlobalVariable>(Pointer)
                                          : isSourceAddressSpace(AddrSpace);
}

void PointerResolver::run(NativeShapes Native) {
  for (GlobalVariable &Variable : M.globals())
    if (isSourceAddressSpace(Variable.getAddressSpace()))
      addVariable(Variable, findOwner(Variable));
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (isa<AllocaInst>(I))
        addVariable(I, &F);

  // The classes know nothing of the instructions that are about to be made.
  SmallVector<std::pair<Instruction *, SmallVector<ArrayLayout *, 3>>> Accesses;
  for (Function &F : M)
    for (Instruction &I : make_filter_range(instructions(F), needsResolving))
      Accesses.emplace_back(&I, findPlaces(getAddress(I)));

  // Each choice splits its block, which costs the least from the end.
  SmallVector<Instruction *> PrivateAtomics;
  for (auto &[Access, Places] : reverse(Accesses)) {
    for (ArrayLayout *Place : Places) {
      IRBuilder<> B(Access);
      Use &Pointer = getAddress(*Access);
      if (!Place) {
        Pointer.set(
            B.CreateAddrSpaceCast(Pointer, B.getPtrTy(AddressSpace::Global)));
        continue;
      }
      Instruction &Routed =
          Place == Places.back()
              ? *Access
              : cloneIf(*Access, buildIsIn(B, Pointer, Place->AddrSpace));
      Place->addAccess(Routed);
      if (Routed.isAtomic() && Place->AddrSpace == AddressSpace::Private)
        PrivateAtomics.push_back(&Routed);
    }
  }
  for (ArrayLayout &Each : make_second_range(Arrays))
    Each.layOut(M, Native);
  for (Instruction *Atomic : PrivateAtomics)
    makePlain(*Atomic);
}

/// to_global and its like, and get_fence.
static Value *lowerQuery(CallInst &Call, const InstructionInfo &Info) {
  IRBuilder<> B(&Call);
  Value *Pointer = Call.getArgOperand(0);
  Value *IsPrivate = buildIsIn(B, Pointer, AddressSpace::Private);
  Value *IsLocal = buildIsIn(B, Pointer, AddressSpace::Local);
  Type *Ty = Call.getType();
  if (Info.Opcode == Op::GenericPtrMemSemantics)
    return B.CreateSelect(
        IsLocal, ConstantInt::get(Ty, MemorySemantics::WorkgroupMemory),
        ConstantInt::get(Ty, MemorySemantics::CrossWorkgroupMemory));
  unsigned To = Ty->getPointerAddressSpace();
  Value *Fits = To == AddressSpace::Private ? IsPrivate
                : To == AddressSpace::Local
                    ? IsLocal
                    : B.CreateNot(B.CreateOr(IsPrivate, IsLocal));
  return B.CreateSelect(Fits, B.CreateAddrSpaceCast(Pointer, Ty),
                        Constant::getNullValue(Ty));
}

void SPIRV::resolvePointers(Module &M, const Environment &Env) {
  for (auto [Call, Info] :
       findInstructionCalls(M, [](const InstructionInfo &Info) {
         return Info.Opcode == Op::GenericCastToPtrExplicit ||
                Info.Opcode == Op::GenericPtrMemSemantics;
       }))
    replaceAndErase(*Call, lowerQuery(*Call, *Info));

  for (GlobalVariable &Variable : make_early_inc_range(M.globals())) {
    if (!isSourceAddressSpace(Variable.getAddressSpace()))
      continue;
    convertUsersOfConstantsToInstructions(&Variable);
    if (Variable.use_empty())
      Variable.eraseFromParent();
  }
  PointerResolver(M, Env.IsHLSL).run(Env.Shapes);
}
