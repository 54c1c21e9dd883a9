//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A kernel cannot abort, and OpUnreachable would let the driver drop what came
/// before it. So a trap returns, and so does a caller that expects never to go
/// on. Linear time.
///
//===----------------------------------------------------------------------===//

#include "Target/SPIRVPasses.h"
#include "Transforms/Utils/SPIRVNullValue.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr Intrinsic::ID Traps[] = {Intrinsic::trap,
                                          Intrinsic::ubsantrap};

static bool isTrap(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && is_contained(Traps, Call->getIntrinsicID());
}

/// \p Result makes the value, if the function has one.
static void returnFrom(BasicBlock &Block,
                       function_ref<Constant *(Type *)> Result) {
  Type *Ty = Block.getParent()->getReturnType();
  ReplaceInstWithInst(Block.getTerminator(),
                      ReturnInst::Create(Block.getContext(), Ty->isVoidTy()
                                                                 ? nullptr
                                                                 : Result(Ty)));
}

static void returnAtTraps(Function &F) {
  for (BasicBlock &Block : F) {
    if (auto Trap = find_if(Block, isTrap); Trap != Block.end()) {
      changeToUnreachable(&*Trap);
      returnFrom(Block, getNullOrPoison);
    }
  }
  EliminateUnreachableBlocks(F);
}

/// Otherwise the block only tells that a branch or a case is never taken.
static bool mayFollowCall(const BasicBlock &Block) {
  return any_of(Block, IsaPred<CallInst>) ||
         any_of(predecessors(&Block), [](const BasicBlock *From) {
           return From->getUniqueSuccessor();
         });
}

void SPIRV::lowerTraps(Function &F, const Environment &) {
  if (any_of(Traps, [&](Intrinsic::ID Trap) {
        return Intrinsic::getDeclarationIfExists(F.getParent(), Trap);
      }))
    returnAtTraps(F);
  for (BasicBlock &Block : F)
    if (isa<UnreachableInst>(Block.getTerminator()) && mayFollowCall(Block))
      returnFrom(Block, PoisonValue::get);
}
