//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Structure/SPIRVConvergence.h"
#include "Mapping/SPIRVInstructionCall.h"
#include "Target/SPIRVMarks.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Utils/SPIRVCallers.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool isConvergentCallee(const Function &F) {
  if (!F.isDeclaration())
    return F.hasFnAttribute(ConvergentAttribute);
  std::optional<InstructionCall> Call = InstructionCall::match(F);
  if (!Call)
    return F.isConvergent();
  return !Call->IsExtended &&
         (Call->Info->Name.starts_with("OpControlBarrier") ||
          is_contained({InstructionClass::Group, InstructionClass::NonUniform,
                        InstructionClass::Derivative},
                       Call->Info->Class));
}

bool SPIRV::isConvergent(const BasicBlock &Block) {
  return any_of(Block, [](const Instruction &I) {
    const auto *Call = dyn_cast<CallBase>(&I);
    if (!Call)
      return false;
    const Function *Callee = Call->getCalledFunction();
    return Callee ? isConvergentCallee(*Callee) : Call->isConvergent();
  });
}

void SPIRV::markConvergent(Module &M, const Environment &) {
  FunctionSet Convergent(
      from_range, make_pointer_range(make_filter_range(M, isConvergentCallee)));
  addCallers(Convergent);
  for (Function *F : Convergent)
    if (!F->isDeclaration())
      F->addFnAttr(ConvergentAttribute);
}
