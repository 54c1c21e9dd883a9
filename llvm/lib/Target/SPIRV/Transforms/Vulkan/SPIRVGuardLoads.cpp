//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// lavapipe runs short branches with no lane active, and a load whose address
/// is the same in all lanes then happens all the same: "if (p) x = *p" crashes.
/// So a pointer that may well be invalid gets a zero that the driver cannot
/// know to be uniform. Others keep their uniform loads, which GPUs do faster.
/// One scan.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVInstructionCall.h"
#include "Mapping/SPIRVKernels.h"
#include "Mapping/SPIRVShader.h"
#include "Transforms/SPIRVTransforms.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Whether the host gave \p Object, and the kernel takes it on trust.
static bool isTrusted(const Value *Object) {
  const auto *Load = dyn_cast<LoadInst>(Object);
  if (!Load)
    return false;
  std::optional<WordArray> Array =
      WordArray::find(Load->getPointerAddressSpace());
  if (!Load->hasMetadata(LLVMContext::MD_nonnull) &&
      !(Array && Array->isBlock()))
    return false;
  return none_of(Load->users(), [](const User *U) {
    return isa<ICmpInst, PtrToIntInst>(U) ||
           (isa<AddrSpaceCastInst>(U) && any_of(U->users(), IsaPred<ICmpInst>));
  });
}

void SPIRV::guardLoads(Function &F) {
  DenseMap<const Value *, bool> Trusted;
  auto IsTrusted = [&](const Value *Object) {
    auto [Entry, IsNew] = Trusted.try_emplace(Object);
    return IsNew ? Entry->second = isTrusted(Object) : Entry->second;
  };
  for (Instruction &I : instructions(F)) {
    auto *Load = dyn_cast<LoadInst>(&I);
    if (!Load || Load->getPointerAddressSpace() != AddressSpace::Global ||
        (isKernel(F) && Load->getParent()->isEntryBlock()))
      continue;
    Value *Pointer = Load->getPointerOperand();
    if (IsTrusted(getUnderlyingObjectAggressive(Pointer)))
      continue;
    IRBuilder<> B(Load);
    // No sub-group has more than 128 lanes.
    Value *Lane = loadBuiltIn(B, "SubgroupLocalInvocationId", B.getInt32Ty());
    Load->setOperand(
        0, B.CreatePtrAdd(Pointer,
                          B.CreateZExt(B.CreateLShr(Lane, 8), B.getInt64Ty())));
  }
}
