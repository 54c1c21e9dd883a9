//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The target machine, and the pipeline from IR to a module.
///
//===----------------------------------------------------------------------===//

#include "SPIRVTargetMachine.h"
#include "GISel/SPIRVCallLowering.h"
#include "GISel/SPIRVInstructionSelector.h"
#include "GISel/SPIRVLegalizerInfo.h"
#include "GISel/SPIRVPasses.h"
#include "Mapping/SPIRVTargetTransformInfo.h"
#include "SPIRVPassAdaptors.h"
#include "SPIRVRareValues.h"
#include "TargetInfo/SPIRVTargetInfo.h"
#include "Transforms/SPIRVTransforms.h"
#include "llvm/CodeGen/GlobalISel/IRTranslator.h"
#include "llvm/CodeGen/GlobalISel/InstructionSelect.h"
#include "llvm/CodeGen/GlobalISel/Legalizer.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Verifier.h"
#include "llvm/InitializePasses.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetLoweringObjectFile.h"
#include "llvm/Transforms/Scalar.h"

using namespace llvm;
using namespace llvm::SPIRV;

static cl::opt<bool>
    Verify("spirv-verify",
           cl::desc("Check the backend's invariants after each stage"));

namespace {

/// Nothing of a CPU's pipeline is here: the driver's compiler optimises,
/// schedules and allocates registers. So every -O level is the same.
class SPIRVPassConfig : public TargetPassConfig {
public:
  SPIRVPassConfig(SPIRVTargetMachine &TM, PassManagerBase &PM)
      : TargetPassConfig(TM, PM), Env(TM.getEnvironment()) {
    TM.setOptLevel(CodeGenOptLevel::None);
    disablePass(&FinalizeISelID);
  }

  bool addPipeline() {
    add<lowerConstructors>();
    add<numberBlocks>();
    add<lowerSymbols>();
    add<keepAnnotations>();
    add<lowerVariableArrays>();
    add<requireWarps>();
    add<passSharedMemory>();
    add<exposeVariables>();
    add<lowerPTXTraps>();
    add<inferAddressSpaces>();
    add<translateFormats>();
    add<lowerBuiltins>();
    if (Env.IsVulkan)
      addShaderPasses();
    else
      addKernelPasses();

    addExpansion(createAtomicExpandLegacyPass());
    addExpansion<expandBFloat>();
    addExpansion<prepareWideIntegers>();
    addExpansion(createExpandIRInstsPass(CodeGenOptLevel::None));
    if (Env.IsVulkan)
      add<guardDivisions>();
    add<prepareValues>();
    if (Env.isStructured()) {
      add<reduceCycles>();
      add<limitSwitches>();
      add<structurize>();
    }
    add<prepareControlFlow>();
    if (Verify)
      addPass(createVerifierPass());
    return addCoreISelPasses();
  }

private:
  template <auto Run> void add() { addPass(new Adaptor<Run>()); }
  void addExpansion(FunctionPass *P) { addPass(onlyForRareValues(P)); }
  template <auto Run> void addExpansion() { addExpansion(new Adaptor<Run>()); }

  void addKernelPasses() {
    add<checkModule>();
    add<copyKernelArguments>();
    add<orderGlobals>();
    add<chooseAddressing>();
    add<fixInterface>();
    if (Env.isStructured())
      add<markConvergent>();
    // From here on, each function goes all the way before the next starts.
    addFunctionChecks();
    addIntrinsicLowering();
    addExpansion<resolveAtomicAddresses>();
  }

  /// What SROA keeps in values needs no memory, and shows which image or string
  /// a call is given.
  void addShaderPasses() {
    add<lowerAtomics>();
    add<pruneModule>();
    add<checkModule>();
    add<prepareCalls>();
    addFunctionChecks();
    addPass(createSROAPass());
    add<lowerMath>();
    add<lowerGroups>();
    add<lowerInterface>();
    addPass(createSROAPass());
    add<expandCopies>();
    addIntrinsicLowering();
    add<resolvePointers>();
    add<markConvergent>();
    add<checkInstructions>();
    add<guardLoads>();
  }

  void addFunctionChecks() {
    addPass(createUnreachableBlockEliminationPass());
    add<checkFunction>();
    add<hoistAllocas>();
    add<copyLargeAggregates>();
  }

  void addIntrinsicLowering() {
    add<lowerTraps>();
    add<lowerIntrinsics>();
    addExpansion(createScalarizeMaskedMemIntrinLegacyPass());
  }

  void verify(bool IsResolved = true) {
    if (!Verify)
      return;
    addPass(createMachineVerifierPass("with -spirv-verify"));
    if (IsResolved)
      add<verifyStage>();
  }

  bool addIRTranslator() override {
    addPass(new IRTranslator(CodeGenOptLevel::None));
    verify(/*IsResolved=*/false);
    return false;
  }
  bool addLegalizeMachineIR() override {
    addPass(new Legalizer());
    add<layOutBlocks>();
    add<resolveArtifacts>();
    verify();
    return false;
  }
  bool addRegBankSelect() override {
    if (Env.IsVulkan)
      add<lowerAddresses>();
    add<assignTypes>();
    verify();
    return false;
  }
  bool addGlobalInstructionSelect() override {
    addPass(new InstructionSelect(CodeGenOptLevel::None));
    verify();
    return false;
  }

  /// There is nothing to fall back on: the AsmPrinter reports the failure.
  bool addInstSelector() override { return false; }
  bool isGISelCSEEnabled() const override { return false; }

  const Environment &Env;
};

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
  llvm::call_once(Registered, registerPasses);
}

/// "spirv" has 64-bit pointers.
static std::string computeDataLayout(const Triple &TT) {
  if (TT.isSPIRVLogical())
    return Triple("spirv64").computeDataLayout();
  return TT.computeDataLayout();
}

SPIRVTargetMachine::SPIRVTargetMachine(const Target &T, const Triple &TT,
                                       StringRef CPU, StringRef Features,
                                       const TargetOptions &Options,
                                       std::optional<Reloc::Model>,
                                       std::optional<CodeModel::Model>,
                                       CodeGenOptLevel OL, bool)
    : CodeGenTargetMachineImpl(T, computeDataLayout(TT), TT, CPU, Features,
                               Options, Reloc::PIC_, CodeModel::Small, OL),
      Subtarget(*this, CPU, Features),
      ObjectFile(std::make_unique<SPIRVObjectFile>()) {
  initAsmInfo();
  setGlobalISel(true);
  setGlobalISelAbort(GlobalISelAbortMode::Disable);
  this->Options.TrapUnreachable = false;
  cantFail(configure(SPIRV::Options::fromCommandLine()));
}

Error SPIRVTargetMachine::configure(const SPIRV::Options &Given) {
  Expected<Environment> Env = Environment::create(getTargetTriple(), Given);
  if (!Env)
    return Env.takeError();
  Subtarget.configure(
      *Env, std::make_unique<SPIRVCallLowering>(Subtarget.getTargetLowering()),
      std::make_unique<SPIRVLegalizerInfo>(*Env),
      std::make_unique<SPIRVInstructionSelector>());
  return Error::success();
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

TargetPassConfig *SPIRVTargetMachine::createPassConfig(PassManagerBase &PM) {
  return new SPIRVPassConfig(*this, PM);
}

// The inherited one starts with expansions that would see unchecked IR.
bool SPIRVTargetMachine::addPassesToEmitFile(
    PassManagerBase &PM, raw_pwrite_stream &Out, raw_pwrite_stream *,
    CodeGenFileType FileType, bool, MachineModuleInfoWrapperPass *MMIWP) {
  if (!MMIWP)
    MMIWP = new MachineModuleInfoWrapperPass(this);
  auto *Config = new SPIRVPassConfig(*this, PM);
  PM.add(Config);
  PM.add(MMIWP);
  PM.add(createTargetTransformInfoWrapperPass(getTargetIRAnalysis()));
  if (Config->addPipeline())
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
    const TargetSubtargetInfo *STI) const {
  return MachineFunctionInfo::create<SPIRVFunctionInfo>(Allocator, F, STI);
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
