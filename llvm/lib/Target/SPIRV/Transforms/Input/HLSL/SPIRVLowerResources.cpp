//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Removes the handles of HLSL's resources: what is done with one becomes an
/// access through a pointer of SPIRVResource.h.
///
/// Where the program chooses a handle at run time, it chooses two numbers
/// instead: the resource, and the index in its array. In memory, a handle is
/// those two. Linear in the uses of handles times the resources that each may
/// be.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Input/HLSL/SPIRVBindings.h"
#include "Transforms/Input/HLSL/SPIRVConstantLayout.h"
#include "Transforms/Utils/SPIRVChoices.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsDirectX.h"
#include "llvm/IR/IntrinsicsSPIRV.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
class HandleLowering {
public:
  explicit HandleLowering(const BindingTable &Roots) : Roots(Roots) {}

  void run(Function &F);

private:
  using RootSet = SmallSetVector<Function *, 2>;

  RootSet findRoots(Value *Handle) const;
  Constant *getNumber(Function *Root);
  Value *buildNumber(Value *Handle);
  void lowerStore(StoreInst &Store);
  void lowerOperation(IntrinsicInst &Call);

  const BindingTable &Roots;
  DenseMap<Function *, unsigned> Numbers;
  /// The resources whose handles the function has put in memory.
  RootSet Stored;
};
} // namespace

/// Empty if it is not known what \p Handle is.
HandleLowering::RootSet HandleLowering::findRoots(Value *Handle) const {
  RootSet Found;
  for (Value *Choice : findChoices(Handle)) {
    if (Function *Root = Roots.lookup(Choice))
      Found.insert(Root);
    else if (isa<LoadInst>(Choice))
      Found.insert_range(make_filter_range(Stored, [&](Function *Root) {
        return Resource::find(*Root)->Ty == Handle->getType();
      }));
    else if (!isa<Constant>(Choice))
      return {};
  }
  return Found;
}

Constant *HandleLowering::getNumber(Function *Root) {
  return ConstantInt::get(
      Type::getInt32Ty(Root->getContext()),
      Numbers.try_emplace(Root, Numbers.size()).first->second);
}

/// Word \p Index of the handle that \p Choice loads, or 0 if it is no load.
static Value *loadWord(Value *Choice, unsigned Index) {
  auto *Load = dyn_cast<LoadInst>(Choice);
  if (!Load)
    return ConstantInt::get(Type::getInt32Ty(Choice->getContext()), 0);
  IRBuilder<> B(Load);
  return B.CreateLoad(
      B.getInt32Ty(),
      B.CreateConstGEP1_32(B.getInt32Ty(), Load->getPointerOperand(), Index));
}

Value *HandleLowering::buildNumber(Value *Handle) {
  return mirrorChoices(Handle, [&](Value *Choice) -> Value * {
    Function *Root = Roots.lookup(Choice);
    return Root ? getNumber(Root) : loadWord(Choice, 0);
  });
}

static Value *buildIndex(Value *Handle) {
  return mirrorChoices(Handle, [](Value *Choice) {
    return isBinding(Choice) ? getArrayIndex(*cast<CallInst>(Choice))
                             : loadWord(Choice, 1);
  });
}

void HandleLowering::lowerStore(StoreInst &Store) {
  IRBuilder<> B(&Store);
  Value *Pointer = Store.getPointerOperand();
  B.CreateStore(buildNumber(Store.getValueOperand()), Pointer);
  B.CreateStore(buildIndex(Store.getValueOperand()),
                B.CreateConstGEP1_32(B.getInt32Ty(), Pointer, 1));
  Store.eraseFromParent();
}

static Value *buildElement(IRBuilder<> &B, CallInst &Call, Value *Start,
                           Type *Contents) {
  Value *Index = Call.getArgOperand(1);
  if (Contents->isArrayTy())
    return B.CreateGEP(getPart(Contents, 0), Start, Index);
  // A spirv.Layout has a struct, its size, and the offset of each member.
  auto *Layout = isNamed(Contents, "spirv.Layout")
                     ? cast<TargetExtType>(Contents)
                     : nullptr;
  uint64_t Member = getConstant(Index, UINT32_MAX), Bytes = 0;
  if (Layout && Member + 1 < Layout->getNumIntParameters())
    Bytes = Layout->getIntParameter(Member + 1);
  else if (Contents->isStructTy() && Member < getNumParts(Contents))
    Bytes = getChosenOffsets(cast<StructType>(Contents),
                             Call.getDataLayout())[Member];
  else if (Member)
    reportError(Call, "the buffer has no such member");
  return B.CreatePtrAdd(Start, B.getInt32(Bytes));
}

/// An increment gives the old count, and a decrement the new one.
static Value *updateCounter(IRBuilder<> &B, Value *Counter, Value *Step) {
  Step = B.CreateSExt(Step, B.getInt32Ty());
  Value *Old = B.CreateAtomicRMW(
      AtomicRMWInst::Add, Counter, Step, Align(4), AtomicOrdering::Monotonic,
      B.getContext().getOrInsertSyncScopeID("device"));
  Value *Change = B.CreateSelect(B.CreateIsNeg(Step), Step, B.getInt32(0));
  return Change == B.getInt32(0) ? Old : B.CreateAdd(Old, Change);
}

/// For a Load with a status, Clang has only DirectX's intrinsics. No buffer is
/// sparse here, so every element is mapped.
static Value *loadWithStatus(IRBuilder<> &B, CallInst &Call, Value *Element) {
  Value *Loaded =
      B.CreateAlignedLoad(getPart(Call.getType(), 0), Element, Align());
  Value *Both =
      B.CreateInsertValue(PoisonValue::get(Call.getType()), Loaded, 0);
  return B.CreateInsertValue(Both, B.getTrue(), 1);
}

static Value *buildSize(IRBuilder<> &B, Value *Start, Type *Contents) {
  Module &M = *B.GetInsertBlock()->getModule();
  uint64_t Stride = M.getDataLayout().getTypeAllocSize(
      Contents->isArrayTy() ? getPart(Contents, 0) : B.getInt8Ty());
  return B.CreateCall(M.getOrInsertFunction(SizeMarker, B.getInt32Ty(),
                                            Start->getType(), B.getInt32Ty()),
                      {Start, B.getInt32(std::max<uint64_t>(Stride, 1))});
}

/// Without a format, only the size of an element tells how much of a texel a
/// store must keep.
static void noteLanes(const CallInst &Call, Function &Root) {
  Resource Image = *Resource::find(Root);
  uint64_t LaneSize =
      Call.getDataLayout().getTypeAllocSize(Image.getContents());
  if (uint64_t Bytes = Call.getRetDereferenceableBytes()) {
    Image.Lanes = std::clamp<uint64_t>(Bytes / LaneSize, 1, 4);
    Image.describe(Root);
  }
}

static Value *lowerOn(IntrinsicInst &Call, Function &Root, Value *Index) {
  IRBuilder<> B(&Call);
  Resource Used = *Resource::find(Root);
  bool HasTexel = Used.isImage() && Call.arg_size() > 1 &&
                  Call.getArgOperand(1)->getType()->isIntegerTy(32);
  Value *Start =
      B.CreateCall(&Root, {Used.isArray() ? Index : B.getInt32(0),
                           HasTexel ? Call.getArgOperand(1) : B.getInt32(0)});
  switch (Call.getIntrinsicID()) {
  case Intrinsic::spv_resource_getpointer:
    Start = B.CreateAddrSpaceCast(Start, Call.getType());
    if (!Used.isImage())
      return buildElement(B, Call, Start, Used.getContents());
    noteLanes(Call, Root);
    return Start;
  case Intrinsic::spv_resource_load_typedbuffer:
    return B.CreateLoad(Call.getType(), Start);
  case Intrinsic::dx_resource_load_rawbuffer:
    Start = B.CreateAddrSpaceCast(Start, B.getPtrTy());
    return loadWithStatus(B, Call,
                          buildElement(B, Call, Start, Used.getContents()));
  case Intrinsic::dx_resource_load_typedbuffer:
    return loadWithStatus(B, Call, Start);
  case Intrinsic::spv_resource_store_typedbuffer:
    return B.CreateStore(Call.getArgOperand(2), Start);
  case Intrinsic::spv_resource_updatecounter:
    return updateCounter(B, Start, Call.getArgOperand(1));
  case Intrinsic::spv_resource_getdimensions_x:
    return buildSize(B, Start, Used.getContents());
  default:
    reportError(Call, Call.getCalledFunction()->getName() +
                          " cannot be given a resource");
    return nullptr;
  }
}

void HandleLowering::lowerOperation(IntrinsicInst &Call) {
  Value *Handle = Call.getArgOperand(0);
  RootSet Choices = findRoots(Handle);
  if (Choices.empty())
    return reportError(Call, "it is not known which resource this is: it "
                             "has no value yet, or comes from another module");
  Value *Index = buildIndex(Handle);
  Value *Number = Choices.size() > 1 ? buildNumber(Handle) : nullptr;
  for (Function *Root : Choices) {
    // Threads may have come here with different handles.
    if (Resource Array = *Resource::find(*Root);
        Array.isArray() && !isBinding(Handle)) {
      Array.Indexed = Resource::NonUniformly;
      Array.describe(*Root);
    }
    IRBuilder<> B(&Call);
    auto &Own = Root == Choices.back()
                    ? Call
                    : cast<IntrinsicInst>(cloneIf(
                          Call, B.CreateICmpEQ(Number, getNumber(Root))));
    replaceAndErase(Own, lowerOn(Own, *Root, Index));
  }
}

void HandleLowering::run(Function &F) {
  SmallVector<Instruction *> Users, Handles;
  Stored.clear();
  for (Instruction &I : instructions(F)) {
    if (isResource(I.getType()))
      Handles.push_back(&I);
    else if (isa<StoreInst, IntrinsicInst>(I) &&
             isResource(I.getOperand(0)->getType()))
      Users.push_back(&I);
    if (isa<StoreInst>(I) && isResource(I.getAccessType()))
      Stored.insert_range(findRoots(I.getOperand(0)));
  }
  // Each choice splits its block, which costs the least from the end.
  for (Instruction *User : reverse(Users)) {
    if (auto *Store = dyn_cast<StoreInst>(User))
      lowerStore(*Store);
    else if (cast<IntrinsicInst>(User)->getIntrinsicID() == Intrinsic::fake_use)
      User->eraseFromParent();
    else
      lowerOperation(*cast<IntrinsicInst>(User));
  }
  for (Instruction *Handle : Handles)
    for (User *U : Handle->users())
      if (!isResource(U->getType()) || (isa<CallInst>(U) && !isBinding(U)))
        return reportError(*cast<Instruction>(U),
                           "a resource cannot be passed to another module");
  for (Instruction *Handle : Handles)
    replaceAndErase(*Handle, nullptr);
}

/// A resource that is not used takes no implicit binding.
static void eraseDeadCode(Function &F) {
  SmallVector<WeakTrackingVH> Dead;
  for (Instruction &I : instructions(F))
    if (isInstructionTriviallyDead(&I))
      Dead.emplace_back(&I);
  RecursivelyDeleteTriviallyDeadInstructions(Dead);
}

void SPIRV::lowerResources(Module &M, const Environment &) {
  for_each(M, eraseDeadCode);
  BindingTable Bindings(M);
  HandleLowering Lowering(Bindings);
  for (Function &F : M)
    if (!hasFailed(M))
      Lowering.run(F);
  Bindings.numberImplicit();
}
