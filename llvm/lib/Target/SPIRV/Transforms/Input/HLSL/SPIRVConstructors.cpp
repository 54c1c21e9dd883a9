//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Input/HLSL/SPIRVConstructors.h"
#include "Mapping/SPIRVKernels.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVMarks.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::SPIRV;

static SmallVector<Function *> takeConstructors(Module &M) {
  SmallVector<Function *> Constructors;
  if (GlobalVariable *List = M.getNamedGlobal("llvm.global_ctors");
      List && List->hasInitializer())
    for (Value *Entry : List->getInitializer()->operands())
      if (auto *F =
              dyn_cast<Function>(cast<Constant>(Entry)->getAggregateElement(1));
          F && F->arg_empty())
        Constructors.push_back(F);
  for (StringRef Name : {"llvm.global_ctors", "llvm.global_dtors"})
    if (GlobalVariable *List = M.getNamedGlobal(Name))
      eraseGlobal(*List);
  return Constructors;
}

static void createBinder(Module &M, ArrayRef<Function *> Constructors) {
  auto *Binder = cast<Function>(
      M.getOrInsertFunction(BinderName, Type::getVoidTy(M.getContext()))
          .getCallee());
  Binder->addFnAttr(LinkedAttribute);
  IRBuilder<> B(BasicBlock::Create(M.getContext(), "", Binder));
  for (Function *F : Constructors)
    B.CreateCall(F)->setCallingConv(F->getCallingConv());
  B.CreateRetVoid();
}

void SPIRV::lowerShaderConstructors(Module &M, bool HasExports) {
  if (SmallVector<Function *> Constructors = takeConstructors(M);
      HasExports && !Constructors.empty())
    createBinder(M, Constructors);
}

void SPIRV::bindInExports(Function &Binder) {
  for (Instruction &I : make_early_inc_range(instructions(Binder))) {
    const Value *Pointer = isa<MemIntrinsic>(I) ? I.getOperand(0)
                           : isa<StoreInst>(I)  ? I.getOperand(1)
                                                : nullptr;
    const Value *Object = Pointer ? getUnderlyingObject(Pointer, 0) : nullptr;
    const auto *Variable = dyn_cast_or_null<GlobalVariable>(Object);
    if (!Pointer || isa<AllocaInst>(Object) ||
        (Variable && holdsHandle(Variable->getValueType())))
      continue;
    reportWarning(
        I,
        "this initialiser runs in entry points, but not in exported functions");
    I.eraseFromParent();
  }
  for (Function &F : *Binder.getParent()) {
    if (&F == &Binder || isKernel(F) || !isCalledFromOutside(F))
      continue;
    IRBuilder<> B(&F.front(), F.front().getFirstNonPHIOrDbgOrAlloca());
    InlineFunctionInfo Info;
    InlineFunction(*B.CreateCall(&Binder), Info, /*MergeAttributes=*/false,
                   nullptr, /*InsertLifetime=*/false);
  }
  Binder.eraseFromParent();
}
