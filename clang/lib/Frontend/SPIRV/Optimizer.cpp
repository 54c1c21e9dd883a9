//===- Optimizer.cpp - A short pipeline for OpenCL C ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Optimizer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/IPO/GlobalDCE.h"
#include "llvm/Transforms/IPO/Internalize.h"

using namespace llvm;

/// In the syntax of "opt -passes".
static constexpr StringLiteral Pipeline =
    "function(lower-expect,simplifycfg,mem2reg),ipsccp,globalopt,always-inline,"
    "cgscc(inline,function("
    // Clean up after the front end and the inliner.
    "sroa,early-cse,instcombine<no-verify-fixpoint>,"
    "simplifycfg<switch-range-to-icmp>,tailcallelim,reassociate,"
    // Unrolling turns private arrays into values.
    "loop-mssa(loop-rotate,licm),loop(loop-idiom,loop-deletion,"
    "loop-unroll-full),sroa,early-cse<memssa>,sccp,memcpyopt,dse,adce,"
    "simplifycfg<forward-switch-cond;switch-range-to-icmp;switch-to-arithmetic;"
    "hoist-common-insts;sink-common-insts>,"
    "infer-alignment,instcombine<no-verify-fixpoint>),function-attrs),"
    "deadargelim,globaldce,constmerge,"
    // Only now is it known which loops have no constant count.
    "function(lower-constant-intrinsics,loop-unroll<O2>,transform-warning,"
    "sroa,instsimplify,simplifycfg<switch-range-to-icmp;no-keep-loops>)";

static bool isKernelOrData(const GlobalValue &Symbol) {
  const auto *F = dyn_cast<Function>(&Symbol);
  return !F || F->hasKernelCallingConv();
}

/// A module for Vulkan has no exports, but its IR may yet be joined to more.
static bool needsOnlyKernels(clang::CompilerInstance &Compiler) {
  return Triple(Compiler.getTargetOpts().Triple).isVulkanOS() &&
         is_contained({clang::frontend::EmitObj, clang::frontend::EmitAssembly},
                      Compiler.getFrontendOpts().ProgramAction);
}

void clang::useShortPipeline(CompilerInstance &Compiler) {
  CodeGenOptions &Generation = Compiler.getCodeGenOpts();
  unsigned Level = Generation.OptimizationLevel;
  if (Level == 0 || Level > 2 || Generation.OptimizeSize ||
      Generation.DisableLLVMPasses)
    return;
  // The backend drops them, and the first passes would have to work round them.
  Generation.DisableLifetimeMarkers = true;

  bool OnlyKernels = needsOnlyKernels(Compiler);
  Generation.PassBuilderCallbacks.emplace_back(
      [=, &Generation](PassBuilder &Builder) {
        // Clang has no hook for a whole pipeline. Its next step is to read the
        // level, and the pipeline of level 0 is all but empty.
        Generation.OptimizationLevel = 0;
        Builder.registerPipelineStartEPCallback(
            [=, &Generation, &Builder](ModulePassManager &Passes,
                                       OptimizationLevel) {
              Generation.OptimizationLevel = Level;
              if (OnlyKernels) {
                Passes.addPass(InternalizePass(isKernelOrData));
                Passes.addPass(GlobalDCEPass());
              }
              cantFail(Builder.parsePassPipeline(Passes, Pipeline));
            });
      });
}
