//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The passes from IR to selected instructions. Nothing of a CPU's pipeline is
/// here: the driver's compiler optimises, schedules and allocates registers. So
/// every -O level is the same.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SPIRVPIPELINE_H
#define LLVM_LIB_TARGET_SPIRV_SPIRVPIPELINE_H

#include "SPIRVPassAdaptors.h"
#include "SPIRVRareValues.h"
#include "llvm/CodeGen/TargetPassConfig.h"

namespace llvm::SPIRV {

class Pipeline : public TargetPassConfig {
public:
  Pipeline(TargetMachine &TM, PassManagerBase &PM);

  /// True on failure.
  bool addStages();

  bool doInitialization(Module &M) override;
  bool doFinalization(Module &M) override;

private:
  void addInputStage();
  void addHLSLInput();
  void addModuleStage();
  void addKernelStage();
  void addShaderStage();
  void addFunctionStage();
  void addStructureStage();
  void addFunctionChecks();
  void addIntrinsicLowering();

  bool addIRTranslator() override;
  bool addLegalizeMachineIR() override;
  bool addRegBankSelect() override;
  bool addGlobalInstructionSelect() override;
  /// There is nothing to fall back on: the AsmPrinter reports the failure.
  bool addInstSelector() override { return false; }
  bool isGISelCSEEnabled() const override { return false; }

  template <auto Run> void add() { addPass(adapt<Run>()); }
  template <auto Run> void addFor(ModuleFilter Language) {
    ModuleAdaptor *Adapted = adapt<Run>();
    Adapted->Filter = Language;
    addPass(Adapted);
  }
  template <auto Run> auto *adaptIf(Condition Applies) {
    auto *Adapted = adapt<Run>();
    Adapted->Applies = std::move(Applies);
    return Adapted;
  }
  template <auto Run> void addIf(Condition Applies) {
    addPass(adaptIf<Run>(std::move(Applies)));
  }
  template <auto Run> void addFor(RareValue Kind) {
    addPass(onlyFor(Kind, adapt<Run>()));
  }
  template <auto Run> void addWorkaround(unsigned Feature) {
    addIf<Run>([=](const Environment &Own) { return Own.has(Feature); });
  }
  template <auto Run> void verify();
  void verifyMachineIR();

  const Environment &Env;
  std::string InputLayout;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SPIRVPIPELINE_H
