//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRVPassAdaptors.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::SPIRV;

static const Environment &getEnvironment(const Pass &P) {
  return getEnvironment(
      P.getAnalysis<TargetPassConfig>().getTM<TargetMachine>());
}

bool ModuleAdaptor::runOnModule(Module &M) {
  // The first pass cannot trust the mark of a failure, which the input may
  // have.
  if ((Run == clearMarks || !hasFailed(M)) && (!Filter || Filter(M)) &&
      (!Applies || Applies(::getEnvironment(*this))))
    Run(M, ::getEnvironment(*this));
  return true;
}

bool FunctionAdaptor::runOnFunction(Function &F) {
  if (!hasFailed(*F.getParent()) &&
      (!Applies || Applies(::getEnvironment(*this))))
    Run(F, ::getEnvironment(*this));
  if (hasFailed(*F.getParent())) {
    // The generic passes still run. They find nothing in this body, and those
    // on machine IR skip a function of this linkage.
    F.deleteBody();
    F.setComdat(nullptr);
    new UnreachableInst(F.getContext(),
                        BasicBlock::Create(F.getContext(), "", &F));
    F.setLinkage(GlobalValue::AvailableExternallyLinkage);
  }
  return true;
}

bool MachineAdaptor::runOnMachineFunction(MachineFunction &MF) {
  if (MF.getProperties().hasFailedISel())
    return false;
  Run(MF);
  if (hasFailed(*MF.getFunction().getParent()))
    MF.getProperties().setFailedISel();
  return true;
}

namespace {
struct MachineFunctionMaker : FunctionPass {
  static inline char ID = 0;

  MachineFunctionMaker() : FunctionPass(ID) {}

  StringRef getPassName() const override { return "SPIR-V machine functions"; }
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<MachineModuleInfoWrapperPass>();
    AU.setPreservesAll();
  }
  bool runOnFunction(Function &F) override {
    MachineModuleInfo &Info =
        getAnalysis<MachineModuleInfoWrapperPass>().getMMI();
    if (!SPIRV::getEnvironment(Info.getTarget()).IsHLSL ||
        F.hasAvailableExternallyLinkage())
      return false;
    Module &M = *F.getParent();
    DataLayout Own = M.getDataLayout();
    M.setDataLayout(Info.getTarget().createDataLayout());
    Info.getOrCreateMachineFunction(F);
    M.setDataLayout(Own);
    return false;
  }
};
} // namespace

FunctionPass *SPIRV::createMachineFunctionMaker() {
  return new MachineFunctionMaker();
}
