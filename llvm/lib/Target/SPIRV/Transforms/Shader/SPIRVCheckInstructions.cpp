//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Refuses what is left of a kernel that a shader cannot have. Instructions
/// that need a capability of kernels are refused where they are emitted. One
/// scan.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVInstructionCall.h"
#include "Mapping/SPIRVResource.h"
#include "Mapping/SPIRVShader.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVEnvironment.h"
#include "Target/SPIRVMarks.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Utils/SPIRVAccesses.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool fitsInstruction(const Type *Ty, const Environment &Env) {
  return !Ty->isPointerTy() &&
         (!Ty->isVectorTy() || Env.Shapes.hasLanes(getNumParts(Ty)));
}

static void checkSpecId(CallInst &Decorate) {
  using namespace PatternMatch;
  uint64_t Id;
  if (Decorate.arg_size() == 3 &&
      match(Decorate.getArgOperand(1), m_SpecificInt(Decoration::SpecId)) &&
      match(Decorate.getArgOperand(2), m_ConstantInt(Id)) &&
      findSpecConstant(*Decorate.getModule(), Id))
    reportError(Decorate, "on Vulkan, the host needs specialisation constant " +
                              Twine(Id) +
                              " to launch the kernels; choose a higher ID");
}

static void checkCall(CallInst &Call, const Function &Callee,
                      const Environment &Env) {
  std::optional<InstructionCall> Instruction = InstructionCall::match(Callee);
  if (Callee.hasFnAttribute(LinkedAttribute) ||
      Callee.getName() == ElementMarker)
    return;
  if (!Instruction)
    return reportError(Call, "'" + Callee.getName() +
                                 "' is not defined, and Vulkan cannot link it");
  // The backend's own, on a variable that the host or another stage supplies.
  if (const auto *Variable = dyn_cast_or_null<GlobalVariable>(
          Call.arg_empty() ? nullptr : Call.getArgOperand(0));
      Variable && (Env.IsHLSL || Instruction->Info->Name == "OpArrayLength"))
    return;
  if (Instruction->Info->Name == "OpDecorate")
    checkSpecId(Call);
  bool Fits = all_of(Callee.getFunctionType()->subtypes(),
                     [&](Type *Ty) { return fitsInstruction(Ty, Env); });
  // A value that has become something else has no name or decoration to keep.
  if (is_contained({InstructionClass::Annotation, InstructionClass::Debug},
                   Instruction->Info->Class) &&
      Call.use_empty()) {
    if (!Fits)
      Call.eraseFromParent();
  } else if (!Fits || Instruction->Set == OpenCLStdName) {
    reportError(Call, Instruction->Info->Name + " is not available on Vulkan");
  }
}

void SPIRV::checkInstructions(Function &F, const Environment &Env) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (isAccess(I) && holdsHandle(I.getAccessType()) &&
        getAddress(I)->getType()->getPointerAddressSpace() !=
            AddressSpace::Descriptor)
      return reportError(I, formatv("on Vulkan, a {0} cannot be kept in memory",
                                    *I.getAccessType()));
    if (auto *Call = dyn_cast<CallInst>(&I))
      if (Function *Callee = Call->getCalledFunction();
          Callee->isDeclaration() && !Callee->isIntrinsic())
        checkCall(*Call, *Callee, Env);
  }
}
