//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Utils/SPIRVChoices.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::SPIRV;

Instruction &SPIRV::cloneIf(Instruction &I, Value *Condition) {
  Instruction *IfSo, *IfNot;
  SplitBlockAndInsertIfThenElse(Condition, I.getIterator(), &IfSo, &IfNot);
  Instruction *Copy = I.clone();
  Copy->insertBefore(IfSo->getIterator());
  if (!I.use_empty()) {
    PHINode *Result = PHINode::Create(I.getType(), 2, "", I.getIterator());
    I.replaceAllUsesWith(Result);
    Result->addIncoming(Copy, IfSo->getParent());
    Result->addIncoming(&I, IfNot->getParent());
  }
  I.moveBefore(IfNot->getIterator());
  return *Copy;
}

/// What \p V chooses from, if it is a choice.
static User::op_range getOptions(Value *V) {
  if (!isa<PHINode, SelectInst, FreezeInst>(V))
    return {nullptr, nullptr};
  return drop_begin(cast<User>(V)->operands(), isa<SelectInst>(V));
}

static Value *skip(Value *V, SeeThrough Skip) { return Skip ? Skip(V) : V; }

static SmallVector<Value *> followChoices(Value *Chosen, SeeThrough Skip) {
  SetVector<Value *, SmallVector<Value *>> Found;
  Found.insert(skip(Chosen, Skip));
  for (unsigned I = 0; I != Found.size(); ++I)
    for (Value *Option : getOptions(Found[I]))
      Found.insert(skip(Option, Skip));
  return Found.takeVector();
}

SmallVector<Value *> SPIRV::findChoices(Value *Chosen, SeeThrough Skip) {
  return filter_to_vector(followChoices(Chosen, Skip), [](Value *V) {
    return getOptions(V).empty() && !isa<UndefValue>(V);
  });
}

Value *SPIRV::mirrorChoices(Value *Chosen,
                            function_ref<Value *(Value *)> Mirror,
                            SeeThrough Skip) {
  IntegerType *Int = Type::getInt32Ty(Chosen->getContext());
  SmallVector<Value *> All = followChoices(Chosen, Skip);
  DenseMap<Value *, Value *> Mirrored;
  for (Value *V : All) {
    if (getOptions(V).empty()) {
      Value *Own = isa<UndefValue>(V) ? nullptr : Mirror(V);
      Mirrored[V] = Own ? Own : ConstantInt::get(Int, 0);
      continue;
    }
    Instruction *Copy = cast<Instruction>(V)->clone();
    Copy->mutateType(Int);
    Copy->insertBefore(cast<Instruction>(V)->getIterator());
    Mirrored[V] = Copy;
  }
  for (Value *V : All)
    if (!getOptions(V).empty())
      for (Use &Option : getOptions(Mirrored[V]))
        Option = Mirrored.lookup(skip(Option, Skip));
  return Mirrored[All.front()];
}

Value *SPIRV::numberChoices(Value *Chosen,
                            function_ref<uint32_t(Value *)> Number) {
  return mirrorChoices(Chosen, [&](Value *V) {
    return ConstantInt::get(Type::getInt32Ty(V->getContext()), Number(V));
  });
}
