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
      : TargetPassConfig(TM, PM) {
    TM.setOptLevel(CodeGenOptLevel::None);
    disablePass(&FinalizeISelID);
  }

  bool addPipeline() {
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
    if (isVulkan())
      addShaderPasses();
    else
      addKernelPasses();

    addPass(createAtomicExpandLegacyPass());
    add<expandBFloat>();
    if (isVulkan())
      add<guardDivisions>();
    add<prepareValues>();
    addPass(createExpandIRInstsPass(CodeGenOptLevel::None));
    if (isStructured()) {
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
  bool isVulkan() const { return TM->getTargetTriple().isVulkanOS(); }
  bool isStructured() const {
    return getTM<SPIRVTargetMachine>().getEnvironment().isStructured();
  }

  void addKernelPasses() {
    add<checkModule>();
    add<copyKernelArguments>();
    add<orderGlobals>();
    add<chooseAddressing>();
    add<fixInterface>();
    if (isStructured())
      add<markConvergent>();
    // From here on, each function goes all the way before the next starts.
    addFunctionChecks();
    addIntrinsicLowering();
    add<resolveAtomicAddresses>();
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
    add<lowerIntrinsics>();
    addPass(createScalarizeMaskedMemIntrinLegacyPass());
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
    if (isVulkan())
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

static void registerPasses() {
  registerPass<lowerSymbols>("spirv-lower-symbols", "SPIR-V symbol lowering");
  registerPass<keepAnnotations>("spirv-keep-annotations", "SPIR-V annotations");
  registerPass<lowerVariableArrays>("spirv-lower-vla",
                                    "SPIR-V variable-length arrays");
  registerPass<requireWarps>("spirv-require-warps", "SPIR-V warp size");
  registerPass<passSharedMemory>("spirv-pass-shared-memory",
                                 "SPIR-V dynamic shared memory");
  registerPass<exposeVariables>("spirv-expose-variables",
                                "SPIR-V device variable kernels");
  registerPass<lowerPTXTraps>("spirv-lower-ptx-traps", "SPIR-V PTX traps");
  registerPass<inferAddressSpaces>("spirv-infer-address-spaces",
                                   "SPIR-V address space inference");
  registerPass<translateFormats>("spirv-translate-formats",
                                 "SPIR-V printf formats");
  registerPass<lowerBuiltins>("spirv-lower-builtins",
                              "SPIR-V builtin lowering");
  registerPass<checkModule>("spirv-check-module", "SPIR-V module check");
  registerPass<copyKernelArguments>("spirv-copy-kernel-arguments",
                                    "SPIR-V kernel argument copies");
  registerPass<orderGlobals>("spirv-order-globals", "SPIR-V global ordering");
  registerPass<chooseAddressing>("spirv-choose-addressing",
                                 "SPIR-V addressing choice");
  registerPass<fixInterface>("spirv-fix-interface", "SPIR-V module interface");
  registerPass<lowerAtomics>("spirv-lower-atomics", "SPIR-V shader atomics");
  registerPass<pruneModule>("spirv-prune-module", "SPIR-V shader pruning");
  registerPass<prepareCalls>("spirv-prepare-calls", "SPIR-V shader calls");
  registerPass<lowerMath>("spirv-lower-math", "SPIR-V math for Vulkan");
  registerPass<lowerGroups>("spirv-lower-groups", "SPIR-V shader groups");
  registerPass<lowerInterface>("spirv-lower-interface",
                               "SPIR-V shader interface");
  registerPass<expandCopies>("spirv-expand-copies", "SPIR-V shader copies");
  registerPass<resolvePointers>("spirv-resolve-pointers",
                                "SPIR-V logical pointers");
  registerPass<checkInstructions>("spirv-check-instructions",
                                  "SPIR-V shader check");
  registerPass<markConvergent>("spirv-mark-convergent",
                               "SPIR-V convergent functions");
  registerPass<guardLoads>("spirv-guard-loads", "SPIR-V shader loads");
  registerPass<guardDivisions>("spirv-guard-divisions",
                               "SPIR-V shader divisions");
  registerPass<checkFunction>("spirv-check-function", "SPIR-V function check");
  registerPass<hoistAllocas>("spirv-hoist-allocas", "SPIR-V alloca hoisting");
  registerPass<copyLargeAggregates>("spirv-copy-aggregates",
                                    "SPIR-V aggregate copies");
  registerPass<lowerIntrinsics>("spirv-lower-intrinsics",
                                "SPIR-V intrinsic lowering");
  registerPass<resolveAtomicAddresses>("spirv-resolve-atomics",
                                       "SPIR-V atomic addresses");
  registerPass<expandBFloat>("spirv-expand-bfloat", "SPIR-V bfloat expansion");
  registerPass<prepareValues>("spirv-prepare-values",
                              "SPIR-V value preparation");
  registerPass<reduceCycles>("spirv-reduce-cycles", "SPIR-V cycle reduction");
  registerPass<limitSwitches>("spirv-limit-switches", "SPIR-V switch limits");
  registerPass<structurize>("spirv-structurize-cfg", "SPIR-V structuriser");
  registerPass<prepareControlFlow>("spirv-prepare-cfg",
                                   "SPIR-V control flow preparation");
  registerPass<layOutBlocks>("spirv-block-layout", "SPIR-V block layout");
  registerPass<resolveArtifacts>("spirv-resolve-artifacts",
                                 "SPIR-V artifact resolution");
  registerPass<lowerAddresses>("spirv-lower-addresses",
                               "SPIR-V shader addresses");
  registerPass<assignTypes>("spirv-assign-types", "SPIR-V type assignment");
  registerPass<verifyStage>("spirv-verify-stage", "SPIR-V verifier");
}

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
