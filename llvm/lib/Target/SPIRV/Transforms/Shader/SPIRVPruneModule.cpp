//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A shader links with nothing, so all that its kernels do not reach goes, with
/// whatever Vulkan could not have expressed in it. Linear time.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVKernels.h"
#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVEnvironment.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Why no kernel can run in this environment, if none can.
static StringRef findTargetFault(const Triple &TT, const Environment &Env) {
  VersionTuple Vulkan = TT.getOSVersion();
  if (!Vulkan.empty() && Vulkan < VersionTuple(1, 1))
    return "the oldest Vulkan that can run a kernel is vulkan1.1";
  if (!Env.hasBuffers() && Vulkan == VersionTuple(1, 1))
    return "device addresses need vulkan1.2; spirv32 does without them";
  if (!Env.hasBuffers() && !Env.has(FeatureInt64))
    return "device addresses need 64-bit integers; spirv32 does without them";
  if (!Env.hasBuffers() && !Env.has(FeatureMemoryModel))
    return "device addresses need the memory model; spirv32 does without them";
  if (!Env.isAtLeast(1, Env.hasBuffers() ? 3 : 5))
    return Env.hasBuffers() ? "a kernel needs SPIR-V 1.3 on Vulkan"
                            : "a kernel needs SPIR-V 1.5 on Vulkan";
  if (Vulkan == VersionTuple(1, 1) && Env.isAtLeast(1, 5))
    return "SPIR-V 1.5 needs vulkan1.2";
  if (Vulkan == VersionTuple(1, 2) && Env.isAtLeast(1, 6))
    return "SPIR-V 1.6 needs vulkan1.3";
  return "";
}

static SetVector<Constant *> findReached(Module &M) {
  SetVector<Constant *> Reached;
  auto AddOperands = [&](User &U) {
    for (Value *Operand : U.operand_values())
      if (isa_and_present<Constant>(Operand) && !isa<ConstantData>(Operand))
        Reached.insert(cast<Constant>(Operand));
  };
  for (Function &Kernel : make_filter_range(M, isCalledFromOutside))
    Reached.insert(&Kernel);
  for (unsigned I = 0; I != Reached.size(); ++I) {
    AddOperands(*Reached[I]);
    if (auto *F = dyn_cast<Function>(Reached[I]))
      for_each(instructions(F), AddOperands);
  }
  return Reached;
}

void SPIRV::pruneModule(Module &M, const Environment &Env) {
  if (StringRef Fault = findTargetFault(M.getTargetTriple(), Env);
      !Fault.empty())
    return reportError(M, Fault);
  if (!Env.IsHLSL && none_of(M, isKernel))
    return reportError(
        M, "a Vulkan module needs a kernel, as it cannot be linked");

  SetVector<Constant *> Reached = findReached(M);
  SmallVector<GlobalObject *> Dead;
  for (GlobalObject &Global : M.global_objects()) {
    auto *F = dyn_cast<Function>(&Global);
    if (!Reached.contains(&Global))
      Dead.push_back(&Global);
    else if (!Global.isDeclaration() && !(F && isCalledFromOutside(*F)))
      Global.setLinkage(GlobalValue::InternalLinkage);
  }
  for (GlobalObject *Global : Dead)
    Global->dropAllReferences();
  for (GlobalObject *Global : Dead)
    eraseGlobal(*Global);
}
