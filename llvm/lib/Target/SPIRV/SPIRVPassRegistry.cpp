//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRVPassRegistry.h"
#include "SPIRVNoLibraryCalls.h"
#include "SPIRVPassAdaptors.h"
#include "SPIRVRareValues.h"
#include "Transforms/Input/HLSL/SPIRVFollowTokens.h"
#include "Transforms/Input/HLSL/SPIRVProtectShaders.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/PassInfo.h"
#include "llvm/PassRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Scalar/LoopRotation.h"

using namespace llvm;
using namespace llvm::SPIRV;

template <auto Run>
static void registerLegacy(StringRef Name, StringRef Title) {
  static const PassInfo Info(
      Title, Name, &PassID<Run>, []() -> Pass * { return adapt<Run>(); },
      /*isCFGOnly=*/false, /*is_analysis=*/false);
  PassRegistry::getPassRegistry()->registerPass(Info);
}

void SPIRV::registerLegacyPasses() {
  static RegisterPass<RareValueAnalysis> RareValues(
      "spirv-rare-values", "SPIR-V rare values", /*CFGOnly=*/false,
      /*is_analysis=*/true);
#define MODULE_PASS(RUN, NAME, TITLE)                                          \
  registerLegacy<RUN>(NAME, "SPIR-V " TITLE);
#define FUNCTION_PASS MODULE_PASS
#define MACHINE_PASS MODULE_PASS
#include "Target/SPIRVPasses.def"
}

namespace {

/// A pass over a module or a function, for the new pass manager.
template <typename Unit> struct SPIRVPass : PassInfoMixin<SPIRVPass<Unit>> {
  using Callback = void (*)(Unit &, const Environment &);
  SPIRVPass(StringRef Name, Callback Run, const Environment &Env)
      : Name(Name), Run(Run), Env(&Env) {}

  PreservedAnalyses run(Unit &IR, AnalysisManager<Unit> &) {
    Run(IR, *Env);
    return PreservedAnalyses::none();
  }
  void printPipeline(raw_ostream &OS, function_ref<StringRef(StringRef)>) {
    OS << Name;
  }
  static bool isRequired() { return true; }

  StringRef Name;
  Callback Run;
  const Environment *Env;
};

} // namespace

template <typename Unit>
static void addParser(PassBuilder &Builder, SPIRVPass<Unit> Named) {
  Builder.registerPipelineParsingCallback(
      [Named](StringRef Name, PassManager<Unit> &Passes,
              ArrayRef<PassBuilder::PipelineElement>) {
        if (Name == Named.Name)
          Passes.addPass(SPIRVPass<Unit>(Named));
        return Name == Named.Name;
      });
}

/// Rotation copies a loop's test and the first value of each of its variables,
/// which a GPU then keeps twice. That pays only where the loop may be unrolled.
static bool isWorthRunning(StringRef Pass, Any Unit) {
  using namespace PatternMatch;
  BasicBlock *Next;
  const auto *L = any_cast<const Loop *>(&Unit);
  return !L || Pass != LoopRotatePass::name() ||
         match((*L)->getHeader()->getTerminator(),
               m_Br(m_ICmp(m_Value(), m_Constant()), m_BasicBlock(Next),
                    m_BasicBlock(Next)));
}

void SPIRV::registerPasses(PassBuilder &Builder, const Environment &Env) {
  if (auto *Callbacks = Builder.getPassInstrumentationCallbacks();
      Callbacks && Env.IsShader && Env.has(FeatureKeepLoops))
    Callbacks->registerShouldRunOptionalPassCallback(isWorthRunning);
  Builder.registerPipelineStartEPCallback(
      [&Env](ModulePassManager &Passes, OptimizationLevel) {
        Passes.addPass(NoLibraryCallsPass());
        if (Env.IsHLSL)
          Passes.addPass(ProtectShadersPass());
      });
  Builder.registerPeepholeEPCallback(
      [&Env](FunctionPassManager &Passes, OptimizationLevel) {
        if (Env.IsHLSL)
          Passes.addPass(KeepWavesInLoopsPass());
      });
  Builder.registerOptimizerLastEPCallback(
      [&Env](ModulePassManager &Passes, OptimizationLevel, ThinOrFullLTOPhase) {
        if (Env.IsHLSL)
          Passes.addPass(
              createModuleToFunctionPassAdaptor(DropUnrolledTokensPass()));
      });
#define MODULE_PASS(RUN, NAME, TITLE)                                          \
  addParser(Builder, SPIRVPass<Module>(NAME, RUN, Env));
#define FUNCTION_PASS(RUN, NAME, TITLE)                                        \
  addParser(Builder, SPIRVPass<Function>(NAME, RUN, Env));
#define MACHINE_PASS(RUN, NAME, TITLE)
#include "Target/SPIRVPasses.def"
}
