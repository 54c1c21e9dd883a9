//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Each of the backend's passes is a plain function. These wrap one for the
/// pass manager, and keep it from running once the module has had its error.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SPIRVPASSADAPTORS_H
#define LLVM_LIB_TARGET_SPIRV_SPIRVPASSADAPTORS_H

#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVSubtarget.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

namespace llvm::SPIRV {

inline const Environment &getEnvironment(const Pass &P) {
  return getEnvironment(
      P.getAnalysis<TargetPassConfig>().getTM<TargetMachine>());
}

template <auto Run, typename = decltype(Run)> struct Adaptor;

template <auto Run>
struct Adaptor<Run, void (*)(Module &, const Environment &)> : ModulePass {
  static inline char ID = 0;
  Adaptor() : ModulePass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
  }
  bool runOnModule(Module &M) override {

    if (!hasFailed(M))
      Run(M, getEnvironment(*this));
    return true;
  }
};

/// For a pass over a function, which may take the environment too.
template <auto Run, typename... Extra>
struct Adaptor<Run, void (*)(Function &, Extra...)> : FunctionPass {
  static inline char ID = 0;
  Adaptor() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
  }
  bool runOnFunction(Function &F) override {
    if (!hasFailed(*F.getParent()))
      Run(F, static_cast<Extra>(getEnvironment(*this))...);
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
};

template <auto Run>
struct Adaptor<Run, void (*)(MachineFunction &)> : MachineFunctionPass {
  static inline char ID = 0;
  Adaptor() : MachineFunctionPass(ID) {}

  bool runOnMachineFunction(MachineFunction &MF) override {
    if (MF.getProperties().hasFailedISel())
      return false;
    Run(MF);
    if (hasFailed(*MF.getFunction().getParent()))
      MF.getProperties().setFailedISel();
    return true;
  }
};

/// Makes the passes known to -run-pass, -stop-after and their like.
void registerPasses();

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SPIRVPASSADAPTORS_H
