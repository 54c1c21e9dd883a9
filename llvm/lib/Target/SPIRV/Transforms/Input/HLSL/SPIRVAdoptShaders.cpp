//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Makes kernels of HLSL's entry points, with the execution modes of their
/// stages, and decides what else the module exports and imports. One scan.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVKernels.h"
#include "Mapping/SPIRVMetadata.h"
#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVEnvironment.h"
#include "Target/SPIRVMarks.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Input/HLSL/SPIRVConstructors.h"
#include "Transforms/Input/SPIRVLanguage.h"
#include "Transforms/Utils/SPIRVCallers.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void adoptWorkgroupSize(Function &F) {
  Attribute Given = F.getFnAttribute("hlsl.numthreads");
  SmallVector<Word, 4> Mode{ExecutionMode::LocalSize};
  for (StringRef Text :
       split(Given.isValid() ? Given.getValueAsString() : "1,1,1", ','))
    if (!to_integer(Text.trim(), Mode.emplace_back()))
      Mode.back() = 0;
  if (Mode.size() != 4 || is_contained(Mode, 0U))
    return reportError(F, "[numthreads] must have three sizes that are not 0");
  addExecutionMode(F, Mode);
  F.setMetadata("reqd_work_group_size",
                MDNode::get(F.getContext(),
                            map_to_vector(drop_begin(Mode), [&](Word Size) {
                              return spellWord(F.getContext(), Size);
                            })));
}

static void adoptEntryPoint(Function &F) {
  std::optional<ExecutionModel::Kind> Stage = getStage(F);
  if (!Stage)
    return reportError(
        F, "this is a '" + F.getFnAttribute(StageAttribute).getValueAsString() +
               "' shader; the stages are compute, vertex and pixel");
  if (!F.arg_empty())
    return reportError(F, "the entry point of a shader has no parameters");
  F.setCallingConv(CallingConv::SPIR_KERNEL);
  if (Stage == ExecutionModel::GLCompute)
    adoptWorkgroupSize(F);
  if (Stage == ExecutionModel::Fragment)
    addExecutionMode(F, ExecutionMode::OriginUpperLeft);
  if (F.getFnAttribute("enable-maximal-reconvergence").getValueAsBool())
    addExecutionMode(F, ExecutionMode::MaximallyReconvergesKHR);
}

/// HLSL promises no more precision than Vulkan's own instructions have. Clang
/// lets its arithmetic be reordered, but forgets to let it be fused.
static void relaxArithmetic(Function &F) {
  for (Instruction &I :
       make_filter_range(instructions(F), IsaPred<FPMathOperator>)) {
    I.setHasApproxFunc(true);
    if (I.hasAllowReassoc())
      I.setHasAllowContract(true);
  }
}

/// A function's static variable belongs to one thread, so its guard is a flag.
static void lowerGuards(Module &M) {
  for (StringRef Name : {"__cxa_guard_acquire", "__cxa_guard_release"}) {
    Function *F = M.getFunction(Name);
    if (!F || F->arg_size() != 1)
      continue;
    for (CallInst *Call : getCalls(*F)) {
      IRBuilder<> B(Call);
      Value *Flag = Call->getArgOperand(0);
      replaceAndErase(
          *Call,
          Call->getType()->isVoidTy()
              ? B.CreateStore(B.getInt8(1), Flag)
              : B.CreateZExt(B.CreateIsNull(B.CreateLoad(B.getInt8Ty(), Flag)),
                             Call->getType()));
    }
  }
}

void SPIRV::adoptShaders(Module &M, const Environment &Env) {
  if (!isHLSL(M))
    return;
  if (!Env.IsShader)
    return reportError(M, "a shader needs a triple for Vulkan, such as "
                          "spirv-unknown-vulkan1.3");
  for (Function &F : M) {
    if (isKernel(F) && !F.hasFnAttribute(StageAttribute))
      return reportError(F, "one module cannot have both kernels and shaders");
    if (isShaderEntry(F))
      adoptEntryPoint(F);
    relaxArithmetic(F);
  }

  // A module of one stage is for a driver, which links nothing.
  const Triple &TT = M.getTargetTriple();
  bool IsLibrary =
      TT.getEnvironment() == Triple::Library || none_of(M, isKernel);
  // Clang takes a wrong name for the entry point without a word.
  if (IsLibrary && TT.isShaderStageEnvironment() &&
      TT.getEnvironment() != Triple::Library &&
      M.getNamedMetadata("llvm.ident"))
    return reportError(
        M, "the shader has no entry point; -E names one that is not 'main'");
  bool MayImport = IsLibrary || !TT.isShaderStageEnvironment();
  bool HasExports = false;
  for (Function &F : M) {
    if (isKernel(F) || F.isIntrinsic())
      continue;
    bool IsExported = IsLibrary && !F.isDeclaration() &&
                      F.hasExternalLinkage() && !F.hasHiddenVisibility();
    HasExports |= IsExported;
    if (IsExported || (MayImport && F.isDeclaration()))
      F.addFnAttr(LinkedAttribute);
  }
  lowerShaderConstructors(M, HasExports);
  lowerGuards(M);
}
