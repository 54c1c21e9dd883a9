//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SPIRVTARGETMACHINE_H
#define LLVM_LIB_TARGET_SPIRV_SPIRVTARGETMACHINE_H

#include "Target/SPIRVSubtarget.h"
#include "llvm/CodeGen/CodeGenTargetMachineImpl.h"

namespace llvm {

class SPIRVTargetMachine : public CodeGenTargetMachineImpl {
public:
  SPIRVTargetMachine(const Target &T, const Triple &TT, StringRef CPU,
                     StringRef Features, const TargetOptions &Options,
                     std::optional<Reloc::Model> RM,
                     std::optional<CodeModel::Model> CM, CodeGenOptLevel OL,
                     bool JIT);
  ~SPIRVTargetMachine() override;

  /// Replaces the options of the command line, before any pass is made.
  Error configure(const SPIRV::Options &Given);

  /// Takes on the environment of \p M, which for Vulkan depends on its
  /// language. With none, the triple tells the likely one.
  void chooseEnvironment(const Module *M);

  const SPIRV::Environment &getEnvironment() const {
    return Subtarget.getEnvironment();
  }
  const TargetSubtargetInfo *getSubtargetImpl(const Function &) const override {
    return &Subtarget;
  }
  TargetLoweringObjectFile *getObjFileLowering() const override {
    return ObjectFile.get();
  }
  TargetTransformInfo getTargetTransformInfo(const Function &F) const override;
  bool usesPhysRegsForValues() const override { return false; }

  void registerPassBuilderCallbacks(PassBuilder &Builder) override;
  TargetPassConfig *createPassConfig(PassManagerBase &PM) override;
  bool addPassesToEmitFile(PassManagerBase &PM, raw_pwrite_stream &Out,
                           raw_pwrite_stream *DwoOut, CodeGenFileType FileType,
                           bool DisableVerify,
                           MachineModuleInfoWrapperPass *MMIWP) override;

  MachineFunctionInfo *
  createMachineFunctionInfo(BumpPtrAllocator &Allocator, const Function &F,
                            const TargetSubtargetInfo *STI) const override;
  yaml::MachineFunctionInfo *createDefaultFuncInfoYAML() const override;
  yaml::MachineFunctionInfo *
  convertFuncInfoToYAML(const MachineFunction &MF) const override;
  bool parseMachineFunctionInfo(const yaml::MachineFunctionInfo &Info,
                                PerFunctionMIParsingState &State,
                                SMDiagnostic &Error,
                                SMRange &Where) const override;

private:
  void setEnvironment(SPIRV::Environment Env);

  SPIRVSubtarget Subtarget;
  /// The environment of kernels.
  SPIRV::Environment Configured;
  std::unique_ptr<TargetLoweringObjectFile> ObjectFile;
};

namespace SPIRV {
/// The target of the SPIR-V triple \p TT, for a caller that registers none.
const Target &getRegisteredTarget(const Triple &TT);
} // namespace SPIRV

} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_SPIRVTARGETMACHINE_H
