//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Input/HLSL/SPIRVProtectShaders.h"
#include "Transforms/Input/HLSL/SPIRVAddressSpaces.h"
#include "Transforms/Input/HLSL/SPIRVConstantLayout.h"
#include "Transforms/Input/HLSL/SPIRVShaderIntrinsics.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// GetDimensions stores the stride as 64 bits, into a uint.
static void narrowStride(Function &F) {
  if (!F.getName().starts_with("_ZN4hlsl") ||
      !F.getName().contains("13GetDimensionsE"))
    return;
  for (Instruction &I : make_filter_range(instructions(F), IsaPred<StoreInst>))
    if (auto *Stride = dyn_cast<ConstantInt>(I.getOperand(0));
        Stride && Stride->getBitWidth() == 64)
      I.setOperand(
          0, ConstantInt::get(F.getContext(), Stride->getValue().trunc(32)));
}

/// The intrinsics for derivatives claim to be pure, so one would be moved into
/// the branch that uses it, which the thread's neighbours may not take. The
/// call of an instruction stays where it is.
static void pinDerivatives(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (auto *Call = dyn_cast<IntrinsicInst>(&I))
      if (Value *Result = expandDerivative(*Call))
        replaceAndErase(I, Result);
}

/// Clang writes an element or a row of a matrix by storing the whole again,
/// which would undo what other threads write to the rest.
static void storeElements(StoreInst &Store) {
  SmallVector<InsertElementInst *, 4> Writes;
  Value *Old = Store.getValueOperand(), *Pointer = Store.getPointerOperand();
  for (; isa<InsertElementInst>(Old); Old = Writes.back()->getOperand(0))
    Writes.push_back(cast<InsertElementInst>(Old));
  auto *Load = dyn_cast<LoadInst>(Old);
  Type *Element = Old->getType()->getScalarType();
  if (Writes.empty() || !Load || Load->getPointerOperand() != Pointer ||
      !Store.getPointerAddressSpace() || Element->isIntegerTy(1) ||
      Load->getParent() != Store.getParent() ||
      any_of(make_range(Load->getIterator(), Store.getIterator()),
             [](Instruction &I) {
               return I.mayWriteToMemory() && !isa<AssumeInst>(I);
             }))
    return;
  IRBuilder<> B(&Store);
  for (InsertElementInst *Write : reverse(Writes))
    B.CreateAlignedStore(
        Write->getOperand(1),
        B.CreateInBoundsGEP(Element, Pointer, Write->getOperand(2)),
        commonAlignment(Store.getAlign(), Element->getScalarSizeInBits() / 8));
  Store.eraseFromParent();
}

/// Clang takes the word of a bool to be 0 or 1. A host may give any but 0 for
/// true.
static void testWholeWord(TruncInst &Bool) {
  auto *Word = dyn_cast<LoadInst>(Bool.getOperand(0));
  if (!Word || !Bool.getType()->isIntOrIntVectorTy(1))
    return;
  // A variable that is only a bool was not copied from a buffer word by word.
  if (auto *Variable = dyn_cast<AllocaInst>(Word->getPointerOperand());
      Variable && Variable->getAllocatedType() == Word->getType())
    return;
  Word->setMetadata(LLVMContext::MD_range, nullptr);
  replaceAndErase(Bool, IRBuilder<>(&Bool).CreateIsNotNull(Word));
}

static bool isFromClang22(const Module &M) {
  const NamedMDNode *Tools = M.getNamedMetadata("llvm.ident");
  return Tools && any_of(Tools->operands(), [](const MDNode *Tool) {
           return cast<MDString>(Tool->getOperand(0))
               ->getString()
               .contains("clang version 22.");
         });
}

/// Only the step to a member that the source names starts with an i32. It ends
/// up with an i64, so that it is mended only once.
static void skipPadding(GetElementPtrInst &Step) {
  IRBuilder<> B(&Step);
  auto *Layout = dyn_cast<StructType>(Step.getSourceElementType());
  if (!Layout || Step.getAddressSpace() != HLSLSpace::Constant ||
      Step.getNumIndices() != 2 || Step.getOperand(1) != B.getInt32(0))
    return;
  Word Member = getConstant(Step.getOperand(2), 0);
  for (auto [Index, Part] : enumerate(Layout->elements())) {
    if (!isPadding(Part) && !Member--) {
      replaceAndErase(Step,
                      B.CreateInBoundsGEP(Layout, Step.getPointerOperand(),
                                          {B.getInt64(0), B.getInt32(Index)}));
      return;
    }
  }
}

/// Clang counts the members of a constant buffer's struct without the padding
/// that it has put between them.
void SPIRV::mendMemberIndices(Module &M) {
  if (!isFromClang22(M))
    return;
  for (GlobalVariable &Member : M.globals())
    if (Member.getAddressSpace() == HLSLSpace::Constant)
      convertUsersOfConstantsToInstructions(&Member);
  for (Function &F : M)
    for (Instruction &I : make_early_inc_range(instructions(F)))
      if (auto *Step = dyn_cast<GetElementPtrInst>(&I))
        skipPadding(*Step);
}

PreservedAnalyses ProtectShadersPass::run(Module &M, ModuleAnalysisManager &) {
  mendMemberIndices(M);
  for (Function &F : M) {
    narrowStride(F);
    pinDerivatives(F);
    for (Instruction &I : make_early_inc_range(instructions(F))) {
      if (auto *Store = dyn_cast<StoreInst>(&I))
        storeElements(*Store);
      else if (auto *Narrowed = dyn_cast<TruncInst>(&I))
        testWholeWord(*Narrowed);
    }
  }
  return PreservedAnalyses::none();
}
