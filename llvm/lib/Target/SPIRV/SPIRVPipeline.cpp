//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The order of the passes. docs/architecture.md says what is true after each
/// stage.
///
//===----------------------------------------------------------------------===//

#include "SPIRVPipeline.h"
#include "SPIRVTargetMachine.h"
#include "Transforms/Input/SPIRVLanguage.h"
#include "llvm/CodeGen/GlobalISel/IRTranslator.h"
#include "llvm/CodeGen/GlobalISel/InstructionSelect.h"
#include "llvm/CodeGen/GlobalISel/Legalizer.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Scalar.h"

using namespace llvm;
using namespace llvm::SPIRV;

static cl::opt<bool>
    Verify("spirv-verify",
           cl::desc("Check the backend's invariants after each stage"));

Pipeline::Pipeline(TargetMachine &TM, PassManagerBase &PM)
    : TargetPassConfig(TM, PM), Env(getEnvironment(TM)) {
  TM.setOptLevel(CodeGenOptLevel::None);
  disablePass(&FinalizeISelID);
}

bool Pipeline::doInitialization(Module &M) {
  getTM<SPIRVTargetMachine>().chooseEnvironment(&M);
  InputLayout = M.getDataLayoutStr();
  return false;
}

bool Pipeline::doFinalization(Module &M) {
  // Clang checks the layout when all is over.
  if (Env.IsHLSL)
    M.setDataLayout(InputLayout);
  getTM<SPIRVTargetMachine>().chooseEnvironment(nullptr);
  return false;
}

static bool forHLSL(const Environment &Env) { return Env.IsHLSL; }
static bool forKernels(const Environment &Env) { return !Env.IsHLSL; }
static bool forPortableKernels(const Environment &Env) {
  return !Env.IsHLSL && Env.hasBuffers();
}

template <auto Run> void Pipeline::verify() {
  if (Verify)
    add<Run>();
}

bool Pipeline::addStages() {
  addInputStage();
  addModuleStage();
  if (Env.IsShader)
    addShaderStage();
  else
    addKernelStage();
  // From here on, each function goes all the way before the next starts.
  addFunctionStage();
  addStructureStage();
  return addCoreISelPasses();
}

void Pipeline::addInputStage() {
  add<clearMarks>();
  add<adoptShaders>();
  add<lowerAnnotations>();
  add<lowerConstructors>();
  add<resolveAliases>();
  add<dropHostAttributes>();
  add<adoptPTXKernels>();
  add<removeKernelCalls>();
  add<lowerSymbols>();
  if (Env.IsShader)
    addHLSLInput();
  add<recoverHandles>();
  add<readKernelAttributes>();
  addFor<warnOfRecursion>(isCUDA);
  addFor<numberFunctions>(isCUDA);
  addFor<lowerPTX>(isCUDA);
  addFor<lowerClock>(isCUDA);
  addFor<defineCLibrary>(isCUDA);
  addFor<narrowLongDouble>(isCUDA);
  addFor<keepLockstep>(isCUDA);
  addFor<requireWarps>(isCUDA);
  addFor<passSharedMemory>(isCUDA);
  addFor<exposeVariables>(isCUDA);
  addFor<lowerPTXTraps>(isCUDA);
  add<translateFormats>();
  verify<verifyInput>();
}

void Pipeline::addHLSLInput() {
  addIf<followTokens>(forHLSL);
  addIf<lowerConstantBuffers>(forHLSL);
  // Handles and pointers can be followed only inside one function.
  addIf<pruneModule>(forHLSL);
  addIf<prepareCalls>(forHLSL);
  addIf<localizeVariables>(forHLSL);
  addIf<lowerResources>(forHLSL);
  addIf<flattenPointers>(forHLSL);
  addIf<alignAccesses>(forHLSL);
  addIf<lowerShaderIntrinsics>(forHLSL);
}

void Pipeline::addModuleStage() {
  add<numberBlocks>();
  add<keepAnnotations>();
  add<lowerVariableArrays>();
  add<inferAddressSpaces>();
  // This needs to know what each pointer is, and that builtins are still calls.
  addFor<convergeThreads>(isCUDA);
  if (!Env.IsShader && Env.has(FeaturePinLoads))
    addFor<pinLoads>(isCUDA);
  add<lowerBuiltins>();
  add<fixPrototypes>();
  add<lowerRounding>();
  add<warnOfImports>();
  verify<verifyModule>();
}

void Pipeline::addKernelStage() {
  add<fillLocalConstants>();
  add<checkModule>();
  addWorkaround<expandLdexp>(FeatureExpandLdexp);
  addWorkaround<copyKernelArguments>(FeatureCopyArguments);
  add<orderGlobals>();
  add<chooseAddressing>();
  add<fixInterface>();
  if (Env.IsStructured)
    add<markConvergent>();
  verify<verifyKernel>();
}

/// The memory passes must see every access, so this stage takes over the
/// function checks and the intrinsics, which make some.
void Pipeline::addShaderStage() {
  add<lowerAtomics>();
  addIf<pruneModule>(forKernels);
  add<checkModule>();
  addIf<prepareCalls>(forKernels);
  addFunctionChecks();
  // What SROA keeps in values needs no memory, and shows which image or string
  // a call is given.
  addPass(createSROAPass());
  addIf<lockAtomics>(forKernels);
  add<lowerMath>();
  add<lowerGroups>();
  addIf<lowerInterface>(forKernels);
  addIf<fitStages>(forHLSL);
  addPass(createSROAPass());
  addIf<alignAccesses>(forPortableKernels);
  addIf<useWholeWords>(forPortableKernels);
  addIf<joinIndices>(forPortableKernels);
  add<expandCopies>();
  addIntrinsicLowering();
  add<chooseWidths>();
  add<resolvePointers>();
  addIf<resolveBuffers>(forPortableKernels);
  addIf<resolveResources>(forHLSL);
  add<markConvergent>();
  verify<verifyShader>();
  add<checkInstructions>();
  if (Env.has(FeatureSignAtomics))
    addIf<signAtomics>(forKernels);
  addWorkaround<guardLoads>(FeatureGuardLoads);
  addWorkaround<roundDoubles>(FeatureRoundDoubles);
}

void Pipeline::addFunctionChecks() {
  addPass(createUnreachableBlockEliminationPass());
  add<checkFunction>();
  add<hoistAllocas>();
  add<copyLargeAggregates>();
}

void Pipeline::addIntrinsicLowering() {
  add<lowerTraps>();
  add<lowerIntrinsics>();
  addPass(onlyFor(RareOperation, createScalarizeMaskedMemIntrinLegacyPass()));
}

void Pipeline::addFunctionStage() {
  if (!Env.IsShader) {
    addFunctionChecks();
    addIntrinsicLowering();
    addFor<resolveAtomicAddresses>(RareOperation);
  }
  addPass(onlyFor(RareOperation, createAtomicExpandLegacyPass()));
  addFor<expandBFloat>(RareOperation);
  addPass(
      onlyFor(RareOperation, adaptIf<convertLongs>([](const Environment &Own) {
                return !Own.Shapes.hasWidth(64);
              })));
  addFor<prepareWideIntegers>(RareOperation);
  addPass(
      onlyFor(RareOperation, createExpandIRInstsPass(CodeGenOptLevel::None)));
  addFor<defineFreezes>(RareFreeze);
  addFor<lowerHandles>(RareHandle);
  if (Env.IsShader)
    addWorkaround<guardDivisions>(FeatureGuardDivisions);
  add<recordIndices>();
  add<prepareOddIntegers>();
  verify<verifyValues>();
}

void Pipeline::addStructureStage() {
  if (Env.IsShader)
    addWorkaround<limitReturns>(FeatureLimitReturns);
  if (Env.IsStructured) {
    add<reduceCycles>();
    add<limitSwitches>();
    add<structurize>();
    verify<verifyStructure>();
  }
  add<prepareControlFlow>();
  if (Verify)
    addPass(createVerifierPass());
}

void Pipeline::verifyMachineIR() {
  if (Verify)
    addPass(createMachineVerifierPass("with -spirv-verify"));
}

bool Pipeline::addIRTranslator() {
  if (Env.IsShader)
    addPass(createMachineFunctionMaker());
  addPass(new IRTranslator(CodeGenOptLevel::None));
  verifyMachineIR();
  return false;
}

bool Pipeline::addLegalizeMachineIR() {
  addPass(new Legalizer());
  add<layOutBlocks>();
  add<resolveArtifacts>();
  verifyMachineIR();
  verify<verifyStage>();
  return false;
}

bool Pipeline::addRegBankSelect() {
  if (!Env.hasPointers())
    add<lowerAddresses>();
  add<assignTypes>();
  verifyMachineIR();
  verify<verifyStage>();
  return false;
}

bool Pipeline::addGlobalInstructionSelect() {
  addPass(new InstructionSelect(CodeGenOptLevel::None));
  verifyMachineIR();
  verify<verifyStage>();
  return false;
}
