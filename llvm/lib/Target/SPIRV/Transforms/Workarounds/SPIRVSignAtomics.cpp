//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// In GLSL, the type of the memory says whether an atomic minimum or maximum is
/// signed, and SPIRV-Cross silently loses what the instruction says. So an
/// array that has signed ones is marked to be declared with signed words. If it
/// has unsigned ones too, the signed become loops. One scan.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVShader.h"
#include "Target/SPIRVMarks.h"
#include "Target/SPIRVPasses.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/CodeGen/AtomicExpandUtils.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void buildExchange(IRBuilderBase &B, Value *Address, Value *Expected,
                          Value *Next, Align Alignment, AtomicOrdering Ordering,
                          SyncScope::ID Reach, Value *&Succeeded, Value *&Found,
                          Instruction *) {
  Value *Pair = B.CreateAtomicCmpXchg(
      Address, Expected, Next, Alignment, Ordering,
      AtomicCmpXchgInst::getStrongestFailureOrdering(Ordering), Reach);
  Found = B.CreateExtractValue(Pair, 0);
  Succeeded = B.CreateExtractValue(Pair, 1);
}

void SPIRV::signAtomics(Module &M, const Environment &) {
  using RMW = AtomicRMWInst;
  SmallVector<RMW *> Signed;
  DenseSet<unsigned> UnsignedSpaces;
  for (Function &F : M) {
    for (Instruction &I : instructions(F)) {
      // AtomicExpand makes a loop of one on a part of a word.
      auto *Update = dyn_cast<RMW>(&I);
      if (!Update || Update->getType()->getScalarSizeInBits() < 32)
        continue;
      if (is_contained({RMW::Min, RMW::Max}, Update->getOperation()))
        Signed.push_back(Update);
      else if (is_contained({RMW::UMin, RMW::UMax}, Update->getOperation()))
        UnsignedSpaces.insert(Update->getPointerAddressSpace());
    }
  }
  // A loop splits its block, which costs the least from the end.
  for (RMW *Update : reverse(Signed)) {
    unsigned AddrSpace = Update->getPointerAddressSpace();
    std::optional<WordArray> Array = WordArray::find(AddrSpace);
    if (Array && UnsignedSpaces.contains(AddrSpace))
      expandAtomicRMWToCmpXchg(Update, buildExchange);
    else if (Array)
      Array->getVariable(M)->setMetadata(SignedKind,
                                         MDNode::get(M.getContext(), {}));
  }
}
