//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Rewrites the values that GlobalISel or a driver would get wrong. One scan.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVInstructionCall.h"
#include "Mapping/SPIRVTypeMarks.h"
#include "Mapping/SPIRVTypes.h"
#include "Transforms/SPIRVTransforms.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool hasNull(const Type *Handle) {
  return is_contained(
      {"spirv.Event", "spirv.DeviceEvent", "spirv.ReserveId", "spirv.Queue"},
      Handle->getTargetExtName());
}

/// The IRTranslator cannot make the null value of a handle.
static Value *buildWithNullHandles(IRBuilder<> &B, Constant *Value) {
  Type *Ty = Value->getType();
  if (!holdsHandle(Ty) || isa<UndefValue>(Value))
    return Value;
  if (isHandle(Ty))
    return hasNull(Ty) ? createInstructionCall(B, "ConstantNull", Ty, {})
                       : cast<llvm::Value>(PoisonValue::get(Ty));
  llvm::Value *Result = PoisonValue::get(Ty);
  for (unsigned I : seq(getNumParts(Ty)))
    Result = B.CreateInsertValue(
        Result, buildWithNullHandles(B, Value->getAggregateElement(I)), I);
  return Result;
}

/// OpSelect cannot choose between handles, but a phi can.
static void selectByBranch(SelectInst &Select) {
  BasicBlock *Head = Select.getParent();
  Instruction *Then =
      SplitBlockAndInsertIfThen(Select.getCondition(), Select.getIterator(),
                                /*Unreachable=*/false);
  PHINode *Phi = PHINode::Create(Select.getType(), 2, "", Select.getIterator());
  Phi->addIncoming(Select.getTrueValue(), Then->getParent());
  Phi->addIncoming(Select.getFalseValue(), Head);
  Select.replaceAllUsesWith(Phi);
  Select.eraseFromParent();
}

static Constant *zeroUndefined(Constant *Value) {
  Type *Ty = Value->getType();
  if (isa<UndefValue>(Value))
    return holdsHandle(Ty) ? Value : Constant::getNullValue(Ty);
  if (!isa<ConstantAggregate>(Value))
    return Value;
  auto Parts = map_to_vector(Value->operand_values(), [](llvm::Value *Part) {
    return zeroUndefined(cast<Constant>(Part));
  });
  return getComposite(Ty, Parts);
}

/// SPIR-V has no freeze, and each use of OpUndef may see another value. So the
/// undefined values that a freeze is computed from become zeros, and the
/// operations on the way promise nothing.
static void defineSources(FreezeInst &Freeze,
                          SmallPtrSetImpl<Instruction *> &Done) {
  SmallVector<Instruction *> Pending{&Freeze};
  while (!Pending.empty()) {
    Instruction *I = Pending.pop_back_val();
    I->dropPoisonGeneratingFlags();
    if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(I))
      Shuffle->setShuffleMask(
          map_to_vector(Shuffle->getShuffleMask(),
                        [](int Lane) { return std::max(Lane, 0); }));
    for (Use &Operand : I->operands()) {
      if (auto *Value = dyn_cast<Constant>(Operand))
        Operand = zeroUndefined(Value);
      else if (auto *Source = dyn_cast<Instruction>(Operand);
               Source && Done.insert(Source).second)
        Pending.push_back(Source);
    }
  }
}

static void prepareOddInteger(Instruction &I) {
  // The Legalizer would keep these while it fills the upper bits with garbage.
  I.dropPoisonGeneratingFlags();
  // It would follow a chain of casts back to its start, again for each of them.
  auto *Source =
      isa<CastInst>(I) ? dyn_cast<CastInst>(I.getOperand(0)) : nullptr;
  if (Source && isa<CastInst>(Source->getOperand(0)))
    I.setOperand(0, new FreezeInst(Source, "", I.getIterator()));
}

static bool indexesInnerArray(const GetElementPtrInst &GEP) {
  return GEP.getNumIndices() > 1 &&
         !all_of(drop_begin(GEP.indices()), IsaPred<Constant>);
}

void SPIRV::prepareValues(Function &F) {
  SmallVector<SelectInst *> Selects;
  SmallPtrSet<Instruction *, 16> Defined;
  SmallDenseMap<Constant *, Value *> NullHandles;
  for (Instruction &I : instructions(F)) {
    Type *Ty = I.getType();
    if (Ty->isIntOrIntVectorTy() && !isNativeWidth(Ty->getScalarSizeInBits()))
      prepareOddInteger(I);
    if (auto *GEP = dyn_cast<GetElementPtrInst>(&I);
        GEP && indexesInnerArray(*GEP))
      recordIndexedType(*GEP);
    if (auto *Freeze = dyn_cast<FreezeInst>(&I))
      defineSources(*Freeze, Defined);
    if (auto *Alloca = dyn_cast<AllocaInst>(&I))
      Alloca->setSwiftError(false);
    if (isa<SelectInst>(I) && holdsHandle(Ty))
      Selects.push_back(cast<SelectInst>(&I));

    for (Use &Operand : I.operands()) {
      auto *Null = dyn_cast<Constant>(Operand);
      if (!Null || !holdsHandle(Null->getType()))
        continue;
      Value *&Built = NullHandles[Null];
      if (!Built) {
        IRBuilder<> B(&F.front(), F.front().begin());
        Built = buildWithNullHandles(B, Null);
      }
      Operand = Built;
    }
  }
  for (SelectInst *Select : Selects)
    selectByBranch(*Select);
}
