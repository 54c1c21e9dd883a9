//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The name of each pass, on the command line and in reports.
///
//===----------------------------------------------------------------------===//

#include "GISel/SPIRVPasses.h"
#include "SPIRVPassAdaptors.h"
#include "SPIRVRareValues.h"
#include "Transforms/SPIRVTransforms.h"
#include "llvm/PassInfo.h"
#include "llvm/PassRegistry.h"

using namespace llvm;
using namespace llvm::SPIRV;

template <auto Run>
static void registerPass(StringRef Argument, StringRef Description) {
  static const PassInfo Info(Description, Argument, &Adaptor<Run>::ID,
                             callDefaultCtor<Adaptor<Run>>, /*isCFGOnly=*/false,
                             /*is_analysis=*/false);
  PassRegistry::getPassRegistry()->registerPass(Info);
}

void SPIRV::registerPasses() {
  static RegisterPass<RareValueAnalysis> RareValues(
      "spirv-rare-values", "SPIR-V rare values", /*CFGOnly=*/false,
      /*is_analysis=*/true);
  registerPass<lowerConstructors>("spirv-lower-constructors",
                                  "SPIR-V constructors");
  registerPass<numberBlocks>("spirv-number-blocks", "SPIR-V block addresses");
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
  registerPass<lowerTraps>("spirv-lower-traps", "SPIR-V traps");
  registerPass<lowerIntrinsics>("spirv-lower-intrinsics",
                                "SPIR-V intrinsic lowering");
  registerPass<resolveAtomicAddresses>("spirv-resolve-atomics",
                                       "SPIR-V atomic addresses");
  registerPass<expandBFloat>("spirv-expand-bfloat", "SPIR-V bfloat expansion");
  registerPass<prepareWideIntegers>("spirv-prepare-wide-integers",
                                    "SPIR-V wide integers");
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
