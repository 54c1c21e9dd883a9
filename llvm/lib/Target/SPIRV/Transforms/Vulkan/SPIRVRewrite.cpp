//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Vulkan/SPIRVRewrite.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

SmallVector<InstructionSite>
SPIRV::findInstructionCalls(Module &M,
                            function_ref<bool(const InstructionInfo &)> Matches,
                            StringRef Set) {
  SmallVector<InstructionSite> Sites;
  for (Function &F : M) {
    std::optional<InstructionCall> Instruction = InstructionCall::match(F);
    if (!Instruction || Instruction->Set != Set || !Matches(*Instruction->Info))
      continue;
    size_t Needed =
        count_if(Instruction->Info->inputs(), [](OperandInfo Operand) {
          return Operand.Count == Quantifier::One;
        });
    for (User *U : F.users())
      if (auto *Call = dyn_cast<CallInst>(U);
          Call && Call->arg_size() >= Needed)
        Sites.push_back({Call, Instruction->Info});
  }
  return Sites;
}

void SPIRV::replaceAndErase(Instruction &I, Value *Result) {
  if (!I.getType()->isVoidTy())
    I.replaceAllUsesWith(Result ? Result : PoisonValue::get(I.getType()));
  I.eraseFromParent();
}

void SPIRV::replaceInEachFunction(
    GlobalVariable &Variable,
    function_ref<Value *(IRBuilder<> &, Instruction &)> Build) {
  SmallDenseMap<Function *, Value *> Built;
  for (Use &U : make_early_inc_range(Variable.uses())) {
    auto *User = dyn_cast<Instruction>(U.getUser());
    if (!User)
      continue;
    Value *&Replacement = Built[User->getFunction()];
    if (!Replacement) {
      BasicBlock &Entry = User->getFunction()->front();
      IRBuilder<> B(&Entry, Entry.begin());
      Replacement = Build(B, *User);
    }
    U.set(Replacement);
  }
}

void SPIRV::eraseGlobal(GlobalObject &Global) {
  Global.replaceAllUsesWith(PoisonValue::get(Global.getType()));
  Global.eraseFromParent();
}
