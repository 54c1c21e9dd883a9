//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Clang makes a variable of each member of a constant buffer, and of the push
/// constants. This puts a pointer into the buffer in their place. Linear time.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVResource.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Input/HLSL/SPIRVAddressSpaces.h"
#include "Transforms/Input/HLSL/SPIRVConstantLayout.h"
#include "Transforms/Input/HLSL/SPIRVProtectShaders.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsSPIRV.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Whether \p U only loads a number, if need be after choosing its pointer.
static bool readsNumber(const User *U, unsigned Depth = 0) {
  if (isa<LoadInst>(U))
    return !U->getType()->isAggregateType();
  return isa<PHINode, SelectInst>(U) && Depth != 8 &&
         all_of(U->users(),
                [&](const User *Next) { return readsNumber(Next, Depth + 1); });
}

static Value *buildPointer(IRBuilder<> &B, Value *Start, const Offset &Place) {
  for (auto [Index, Scale] : Place.Terms)
    Start = B.CreateGEP(ArrayType::get(B.getInt8Ty(), std::abs(Scale)), Start,
                        Scale < 0 ? B.CreateNeg(Index) : Index);
  return B.CreatePtrAdd(Start, B.getInt64(Place.Bytes));
}

static Offset addStep(Offset Place, const GetElementPtrInst &Step) {
  const DataLayout &DL = Step.getDataLayout();
  SmallMapVector<Value *, APInt, 4> Scales;
  APInt Bytes(DL.getIndexTypeSizeInBits(Step.getType()), 0);
  Step.collectOffset(DL, Bytes.getBitWidth(), Scales, Bytes);
  Place.Bytes += Bytes.getSExtValue();
  for (auto &[Index, Scale] : Scales)
    Place.Terms.emplace_back(Index, Scale.getSExtValue());
  return Place;
}

/// Gives the offsets that Clang chose to those who use \p Pointer, which is at
/// \p Place in the \p Ty that begins at \p Start.
static void translateUses(Instruction &Pointer, const Offset &Place,
                          Instruction &Start, Type *Ty) {
  const DataLayout &DL = Pointer.getDataLayout();
  for (Use *U : to_vector(make_pointer_range(Pointer.uses()))) {
    auto *User = cast<Instruction>(U->getUser());
    if (auto *Step = dyn_cast<GetElementPtrInst>(User)) {
      translateUses(*Step, addStep(Place, *Step), Start, Ty);
      continue;
    }
    Offset Next = Place;
    if (!readsNumber(User) || !translateOffset(Next, Ty, DL))
      return reportError(*User, "a constant buffer's array or struct that has "
                                "vectors of three can only be read member by "
                                "member");
    auto *Phi = dyn_cast<PHINode>(User);
    IRBuilder<> B(Phi ? Phi->getIncomingBlock(*U)->getTerminator() : User);
    Value *Translated = buildPointer(B, &Start, Next);
    if (Phi)
      Phi->setIncomingValueForBlock(Phi->getIncomingBlock(*U), Translated);
    else
      U->set(Translated);
  }
}

static void replaceMember(GlobalVariable &Member, const CallInst &Binding,
                          uint64_t Bytes) {
  SmallVector<Instruction *> Starts;
  convertUsersOfConstantsToInstructions(&Member);
  replaceInEachFunction(Member, [&](IRBuilder<> &B, Instruction &) {
    Value *Handle = B.CreateCall(Binding.getCalledFunction(),
                                 SmallVector<Value *>(Binding.args()));
    Value *Buffer =
        B.CreateIntrinsic(Member.getType(), Intrinsic::spv_resource_getpointer,
                          {Handle, B.getInt32(0)});
    return Starts.emplace_back(B.Insert(
        GetElementPtrInst::Create(B.getInt8Ty(), Buffer, B.getInt64(Bytes))));
  });
  if (!hasChosenLayout(Member.getValueType()))
    for (Instruction *Start : Starts)
      translateUses(*Start, {}, *Start, Member.getValueType());
  eraseGlobal(Member);
}

/// The store of the call that binds the buffer \p Handle.
static StoreInst *findBinding(GlobalVariable &Handle) {
  for (User *U : Handle.users())
    if (auto *Store = dyn_cast<StoreInst>(U))
      if (auto *Call = dyn_cast<IntrinsicInst>(Store->getValueOperand());
          Call && all_of(Call->args(), IsaPred<Constant>))
        return Store;
  return nullptr;
}

/// \p List has the buffer, and then each member that is still there.
static void lowerBuffer(const MDNode &List) {
  auto Get = [&](unsigned Index) {
    return Index < List.getNumOperands()
               ? mdconst::dyn_extract_or_null<GlobalVariable>(
                     List.getOperand(Index))
               : nullptr;
  };
  GlobalVariable *Handle = Get(0);
  if (!Handle || !isResource(Handle->getValueType()))
    return;
  auto *Layout =
      dyn_cast<StructType>(Handle->getValueType()->getContainedType(0));
  StoreInst *Store = findBinding(*Handle);
  if (!Layout || !Store)
    return;
  auto *Binding = cast<CallInst>(Store->getValueOperand());
  unsigned NumMembers = 0;
  for (auto [Part, Bytes] :
       zip(Layout->elements(),
           getChosenOffsets(Layout, Handle->getDataLayout())))
    if (GlobalVariable *Member = isPadding(Part) ? nullptr : Get(++NumMembers))
      replaceMember(*Member, *Binding, Bytes);
  // A buffer that is not read still takes an implicit binding.
  IRBuilder<>(Store).CreateCall(Intrinsic::getOrInsertDeclaration(
                                    Handle->getParent(), Intrinsic::fake_use),
                                Binding);
  Store->eraseFromParent();
}

static void lowerPushConstants(GlobalVariable &Variable) {
  Resource Block{TargetExtType::get(Variable.getContext(), BufferName,
                                    Variable.getValueType(),
                                    {StorageClass::PushConstant, false}),
                 Variable.getName()};
  Function *Root = Block.declare(*Variable.getParent());
  convertUsersOfConstantsToInstructions(&Variable);
  replaceInEachFunction(Variable, [&](IRBuilder<> &B, Instruction &) {
    return B.CreateAddrSpaceCast(
        B.CreateCall(Root, {B.getInt32(0), B.getInt32(0)}), Variable.getType());
  });
  eraseGlobal(Variable);
}

void SPIRV::lowerConstantBuffers(Module &M, const Environment &) {
  mendMemberIndices(M);
  if (NamedMDNode *Buffers = M.getNamedMetadata("hlsl.cbs")) {
    for (const MDNode *List : Buffers->operands())
      lowerBuffer(*List);
    M.eraseNamedMetadata(Buffers);
  }
  for (GlobalVariable &Variable : make_early_inc_range(M.globals()))
    if (Variable.getAddressSpace() == HLSLSpace::PushConstant)
      lowerPushConstants(Variable);
}
