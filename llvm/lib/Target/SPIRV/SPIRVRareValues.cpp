//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRVRareValues.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/LegacyPassManagers.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool isRareNumber(const Value &V) {
  const Type *Lane = V.getType()->getScalarType();
  return Lane->isBFloatTy() ||
         (Lane->isIntegerTy() && Lane->getIntegerBitWidth() > 64);
}

static bool isMaskedAccess(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && Intrinsic::getBaseName(Call->getIntrinsicID())
                     .starts_with("llvm.masked.");
}

static bool isRare(const Instruction &I) {
  bool MayChangeType = isa<CastInst, FCmpInst, IntrinsicInst>(I);
  return I.isAtomic() || isMaskedAccess(I) || isRareNumber(I) ||
         (MayChangeType && isRareNumber(*I.getOperand(0)));
}

char RareValueAnalysis::ID = 0;

bool RareValueAnalysis::runOnFunction(Function &F) {
  IsFound = any_of(instructions(F), isRare);
  return false;
}

namespace {

/// Stands in the pipeline under the ID and the name of the pass that it holds.
class RareValueFilter : public FunctionPass {
public:
  explicit RareValueFilter(FunctionPass *Expansion)
      : FunctionPass(
            *static_cast<char *>(const_cast<void *>(Expansion->getPassID()))),
        Expansion(Expansion) {}

  StringRef getPassName() const override { return Expansion->getPassName(); }

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    Expansion->getAnalysisUsage(AU);
    AU.addRequired<RareValueAnalysis>();
    // If the last rare value goes, the next pass merely scans in vain.
    AU.addPreserved<RareValueAnalysis>();
  }

  bool runOnFunction(Function &F) override {
    if (!getAnalysis<RareValueAnalysis>().IsFound)
      return false;
    PMDataManager &Manager = getResolver()->getPMDataManager();
    if (!Expansion->getResolver())
      Expansion->setResolver(new AnalysisResolver(Manager));
    Manager.initializeAnalysisImpl(Expansion.get());
    return Expansion->runOnFunction(F);
  }

private:
  std::unique_ptr<FunctionPass> Expansion;
};

} // namespace

FunctionPass *SPIRV::onlyForRareValues(FunctionPass *Expansion) {
  return new RareValueFilter(Expansion);
}
