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
/// legacy pass manager, and keep it from running once the module has had its
/// error.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SPIRVPASSADAPTORS_H
#define LLVM_LIB_TARGET_SPIRV_SPIRVPASSADAPTORS_H

#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVPasses.h"
#include "Target/SPIRVSubtarget.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/Module.h"
#include <functional>

namespace llvm::SPIRV {

/// Says whether a pass is for a module.
using ModuleFilter = bool (*)(const Module &);
/// Says so by the environment, which is not known until the module is.
using Condition = std::function<bool(const Environment &)>;

class ModuleAdaptor : public ModulePass {
public:
  using Callback = void (*)(Module &, const Environment &);
  ModuleAdaptor(char &ID, Callback Run) : ModulePass(ID), Run(Run) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
  }
  bool runOnModule(Module &M) override;

  ModuleFilter Filter = nullptr;
  Condition Applies;

private:
  Callback Run;
};

class FunctionAdaptor : public FunctionPass {
public:
  using Callback = void (*)(Function &, const Environment &);
  FunctionAdaptor(char &ID, Callback Run) : FunctionPass(ID), Run(Run) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
  }
  bool runOnFunction(Function &F) override;

  Condition Applies;

private:
  Callback Run;
};

class MachineAdaptor : public MachineFunctionPass {
public:
  using Callback = void (*)(MachineFunction &);
  MachineAdaptor(char &ID, Callback Run) : MachineFunctionPass(ID), Run(Run) {}

  bool runOnMachineFunction(MachineFunction &MF) override;

private:
  Callback Run;
};

template <auto Run> inline char PassID = 0;

template <ModuleAdaptor::Callback Run> ModuleAdaptor *adapt() {
  return new ModuleAdaptor(PassID<Run>, Run);
}
template <FunctionAdaptor::Callback Run> FunctionAdaptor *adapt() {
  return new FunctionAdaptor(PassID<Run>, Run);
}
template <MachineAdaptor::Callback Run> FunctionPass *adapt() {
  return new MachineAdaptor(PassID<Run>, Run);
}

/// Makes each function's machine function. LLVM insists that the module has the
/// target's data layout then, which a shader of HLSL has had to leave.
FunctionPass *createMachineFunctionMaker();

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SPIRVPASSADAPTORS_H
