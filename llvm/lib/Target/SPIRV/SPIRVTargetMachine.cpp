//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The target machine. SPIRVPipeline.cpp has its passes.
///
//===----------------------------------------------------------------------===//

#include "SPIRVTargetMachine.h"
#include "GISel/SPIRVCallLowering.h"
#include "GISel/SPIRVInstructionSelector.h"
#include "GISel/SPIRVLegalizerInfo.h"
#include "Mapping/SPIRVTargetTransformInfo.h"
#include "SPIRVPassRegistry.h"
#include "SPIRVPipeline.h"
#include "TargetInfo/SPIRVTargetInfo.h"
#include "Transforms/Input/HLSL/SPIRVShaderFeatures.h"
#include "Transforms/Input/SPIRVLanguage.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/InitializePasses.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/PassRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetLoweringObjectFile.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {

/// SPIR-V's sections are logical, and MC knows them as one.
class SPIRVObjectFile : public TargetLoweringObjectFile {
  MCSection *getExplicitSectionGlobal(const GlobalObject *, SectionKind,
                                      const TargetMachine &) const override {
    return getTextSection();
  }
  MCSection *SelectSectionForGlobal(const GlobalObject *, SectionKind,
                                    const TargetMachine &) const override {
    return getTextSection();
  }
};

} // namespace

extern "C" LLVM_ABI LLVM_EXTERNAL_VISIBILITY void LLVMInitializeSPIRVTarget() {
  for (Target *T : getTheSPIRVTargets())
    RegisterTargetMachine<SPIRVTargetMachine> Machine(*T);
  initializeGlobalISel(*PassRegistry::getPassRegistry());
  static once_flag Registered;
  llvm::call_once(Registered, registerLegacyPasses);
}

const Target &SPIRV::getRegisteredTarget(const Triple &TT) {
  static once_flag Registered;
  llvm::call_once(Registered, [] {
    LLVMInitializeSPIRVTargetInfo();
    LLVMInitializeSPIRVTarget();
    LLVMInitializeSPIRVTargetMC();
    LLVMInitializeSPIRVAsmPrinter();
  });
  std::string Problem;
  const Target *Found = TargetRegistry::lookupTarget(TT, Problem);
  assert(Found && "not a SPIR-V triple");
  return *Found;
}

/// "spirv" has 64-bit pointers. With a stage it is HLSL's, whose layout Clang
/// compares with this one even if it only emits IR.
static std::string computeDataLayout(const Triple &TT) {
  if (TT.isSPIRVLogical() && !TT.isShaderStageEnvironment())
    return Triple("spirv64").computeDataLayout();
  return TT.computeDataLayout();
}

/// For AMD's triple, Clang names the features of AMD's own GPUs.
static StringRef getOwnFeatures(const Triple &TT, StringRef Features) {
  return TT.getOS() == Triple::AMDHSA ? "" : Features;
}

SPIRVTargetMachine::SPIRVTargetMachine(const Target &T, const Triple &TT,
                                       StringRef CPU, StringRef Features,
                                       const TargetOptions &Options,
                                       std::optional<Reloc::Model>,
                                       std::optional<CodeModel::Model>,
                                       CodeGenOptLevel OL, bool)
    : CodeGenTargetMachineImpl(T, computeDataLayout(TT), TT, CPU,
                               getOwnFeatures(TT, Features), Options,
                               Reloc::PIC_, CodeModel::Small, OL),
      Subtarget(*this), ObjectFile(std::make_unique<SPIRVObjectFile>()) {
  initAsmInfo();
  setGlobalISel(true);
  setGlobalISelAbort(GlobalISelAbortMode::Disable);
  this->Options.TrapUnreachable = false;
  cantFail(configure(SPIRV::Options::fromCommandLine()));
}

Error SPIRVTargetMachine::configure(const SPIRV::Options &Given) {
  Expected<Environment> Env =
      Environment::create(getTargetTriple(), Given, Subtarget.getFeatureBits());
  if (!Env)
    return Env.takeError();
  Configured = std::move(*Env);
  setEnvironment(Configured);
  chooseEnvironment(nullptr);
  return Error::success();
}

void SPIRVTargetMachine::chooseEnvironment(const Module *M) {
  const Triple &TT = getTargetTriple();
  if (!Configured.IsShader ||
      !(M ? isHLSL(*M) : TT.isShaderStageEnvironment())) {
    if (getEnvironment().IsHLSL)
      setEnvironment(Configured);
    return;
  }
  Environment Env = Configured.forHLSL(
      Subtarget.resolveFeatures(*this, "gpu", M ? findShaderFeatures(*M) : ""));
  // Unlike a kernel, a shader has no need of the latest version.
  if (TT.getSubArch() == Triple::NoSubArch && TT.getOSVersion().empty())
    Env.Version = std::min(Env.Version, makeVersion(1, 4));
  setEnvironment(std::move(Env));
}

void SPIRVTargetMachine::setEnvironment(Environment Env) {
  Subtarget.setEnvironment(std::move(Env));
  Subtarget.setGlobalISel(
      std::make_unique<SPIRVCallLowering>(Subtarget.getTargetLowering()),
      std::make_unique<SPIRVLegalizerInfo>(getEnvironment()),
      std::make_unique<SPIRVInstructionSelector>());
}

SPIRVTargetMachine::~SPIRVTargetMachine() = default;

const Environment &SPIRV::getEnvironment(const TargetMachine &TM) {
  return static_cast<const SPIRVTargetMachine &>(TM).getEnvironment();
}

TargetTransformInfo
SPIRVTargetMachine::getTargetTransformInfo(const Function &F) const {
  return TargetTransformInfo(
      std::make_unique<SPIRVTTIImpl>(F.getDataLayout(), getEnvironment()));
}

void SPIRVTargetMachine::registerPassBuilderCallbacks(PassBuilder &Builder) {
  registerPasses(Builder, getEnvironment());
}

TargetPassConfig *SPIRVTargetMachine::createPassConfig(PassManagerBase &PM) {
  return new Pipeline(*this, PM);
}

// The inherited one starts with expansions that would see unchecked IR.
bool SPIRVTargetMachine::addPassesToEmitFile(
    PassManagerBase &PM, raw_pwrite_stream &Out, raw_pwrite_stream *,
    CodeGenFileType FileType, bool, MachineModuleInfoWrapperPass *MMIWP) {
  if (!MMIWP)
    MMIWP = new MachineModuleInfoWrapperPass(this);
  auto *Config = new Pipeline(*this, PM);
  PM.add(Config);
  PM.add(MMIWP);
  PM.add(createTargetTransformInfoWrapperPass(getTargetIRAnalysis()));
  if (Config->addStages())
    return true;
  Config->setInitialized();

  if (TargetPassConfig::willCompleteCodeGenPipeline()) {
    if (addAsmPrinter(PM, Out, nullptr, FileType, MMIWP->getMMI().getContext()))
      return true;
  } else if (FileType != CodeGenFileType::Null) {
    PM.add(createPrintMIRPass(Out));
  }
  PM.add(createFreeMachineFunctionPass());
  return false;
}

MachineFunctionInfo *SPIRVTargetMachine::createMachineFunctionInfo(
    BumpPtrAllocator &Allocator, const Function &F,
    const TargetSubtargetInfo *) const {
  return MachineFunctionInfo::create<SPIRVFunctionInfo>(Allocator, F,
                                                        &Subtarget);
}

yaml::MachineFunctionInfo *
SPIRVTargetMachine::createDefaultFuncInfoYAML() const {
  return new yaml::SPIRVFunctionInfo();
}

yaml::MachineFunctionInfo *
SPIRVTargetMachine::convertFuncInfoToYAML(const MachineFunction &MF) const {
  return new yaml::SPIRVFunctionInfo(MF);
}

bool SPIRVTargetMachine::parseMachineFunctionInfo(
    const yaml::MachineFunctionInfo &Info, PerFunctionMIParsingState &State,
    SMDiagnostic &Error, SMRange &Where) const {
  return static_cast<const yaml::SPIRVFunctionInfo &>(Info).apply(State, Error,
                                                                  Where);
}
