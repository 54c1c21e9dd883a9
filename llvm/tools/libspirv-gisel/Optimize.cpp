//===- Optimize.cpp - LLVM's optimiser, as opt runs it --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Optimize.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/StandardInstrumentations.h"

using namespace llvm;

void libspirv::optimize(Module &M, TargetMachine &TM, StringRef Level) {
  if (Level.empty() || Level == "0")
    return;
  LoopAnalysisManager Loops;
  FunctionAnalysisManager Functions;
  CGSCCAnalysisManager Components;
  ModuleAnalysisManager Modules;
  PassInstrumentationCallbacks Callbacks;
  OptNoneInstrumentation SkipOptNone(/*DebugLogging=*/false);
  SkipOptNone.registerCallbacks(Callbacks);

  PassBuilder Builder(&TM, PipelineTuningOptions(), std::nullopt, &Callbacks);
  Builder.registerModuleAnalyses(Modules);
  Builder.registerCGSCCAnalyses(Components);
  Builder.registerFunctionAnalyses(Functions);
  Builder.registerLoopAnalyses(Loops);
  Builder.crossRegisterProxies(Loops, Functions, Components, Modules);
  Builder
      .buildPerModuleDefaultPipeline(StringSwitch<OptimizationLevel>(Level)
                                         .Case("1", OptimizationLevel::O1)
                                         .Case("3", OptimizationLevel::O3)
                                         .Case("s", OptimizationLevel::Os)
                                         .Case("z", OptimizationLevel::Oz)
                                         .Default(OptimizationLevel::O2))
      .run(M, Modules);
}
