//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reduces the module's symbols to those that SPIR-V has: variables, functions
/// and entry points that are local, imported or exported. Linear in their uses.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVKernels.h"
#include "Target/SPIRVEnvironment.h"
#include "Transforms/SPIRVTransforms.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/Transforms/Utils/CtorUtils.h"
#include "llvm/Transforms/Utils/Evaluator.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Function *createLike(Function &F, GlobalValue::LinkageTypes Linkage) {
  Function *New = Function::Create(F.getFunctionType(), Linkage,
                                   F.getAddressSpace(), "", F.getParent());
  New->setAttributes(F.getAttributes());
  New->setCallingConv(CallingConv::SPIR_FUNC);
  return New;
}

static void forwardTo(Function &Caller, Function &Callee) {
  IRBuilder<> B(BasicBlock::Create(Caller.getContext(), "", &Caller));
  SmallVector<Value *> Arguments(make_pointer_range(Caller.args()));
  CallInst *Call = B.CreateCall(&Callee, Arguments);
  Call->setAttributes(Callee.getAttributes());
  Call->setCallingConv(Callee.getCallingConv());
  if (Call->getType()->isVoidTy())
    B.CreateRetVoid();
  else
    B.CreateRet(Call);
}

/// Runs at compile time the constructors that allow it. They are left empty,
/// for a host that launches them by name.
static void evaluateConstructors(Module &M) {
  optimizeGlobalCtorsList(M, [&, Failed = false](uint32_t,
                                                 Function *F) mutable {
    TargetLibraryInfoImpl Library(M.getTargetTriple());
    TargetLibraryInfo LibraryInfo(Library);
    Evaluator Machine(M.getDataLayout(), &LibraryInfo);
    Constant *Result;
    // A constructor may read what an earlier one wrote.
    Failed = Failed || F->isDeclaration() || !F->hasOneUse() ||
             !F->getReturnType()->isVoidTy() ||
             !Machine.EvaluateFunction(F, Result, SmallVector<Constant *, 0>());
    if (Failed)
      return false;
    for (auto [Variable, Value] : Machine.getMutatedInitializers())
      Variable->setInitializer(Value);
    F->dropAllReferences();
    ReturnInst::Create(M.getContext(),
                       BasicBlock::Create(M.getContext(), "", F));
    return true;
  });
}

/// No driver runs a constructor by itself, so each is a kernel for the host to
/// launch. The other llvm.* variables are notes to the optimiser.
static void eraseSpecialVariables(Module &M) {
  for (GlobalVariable &Variable : make_early_inc_range(M.globals())) {
    if (!Variable.getName().starts_with("llvm.") || !Variable.use_empty())
      continue;
    if (Variable.hasInitializer() &&
        is_contained({"llvm.global_ctors", "llvm.global_dtors"},
                     Variable.getName()))
      for (Value *Entry : Variable.getInitializer()->operands())
        if (auto *F = dyn_cast<Function>(
                cast<Constant>(Entry)->getAggregateElement(1)))
          F->setCallingConv(CallingConv::SPIR_KERNEL);
    Variable.eraseFromParent();
  }
}

/// Entry points and links go by name. These are the names of LLVM's mangler.
static void nameUnnamed(Module &M) {
  unsigned Count = 0;
  for (GlobalValue &Global : M.global_values()) {
    const auto *F = dyn_cast<Function>(&Global);
    if (!Global.hasName() && (!Global.hasLocalLinkage() || (F && isKernel(*F))))
      Global.setName("__unnamed_" + Twine(++Count));
  }
}

/// A symbol has one name. Another module reaches the alias of a function by a
/// forwarder, and a variable that is not exported takes the name of its alias.
static void resolveAliases(Module &M) {
  for (GlobalAlias &Alias : make_early_inc_range(M.aliases())) {
    Alias.replaceAllUsesWith(Alias.getAliasee());
    Value *Aliasee = Alias.getAliasee()->stripPointerCastsAndAliases();
    auto *Target = dyn_cast<Function>(Aliasee);
    auto *Variable = dyn_cast<GlobalVariable>(Aliasee);
    bool IsExported = !Alias.isDiscardableIfUnused();
    if (IsExported && Variable && Variable->hasLocalLinkage()) {
      Variable->setLinkage(Alias.getLinkage());
      Variable->takeName(&Alias);
    } else if (IsExported && Target) {
      Function *Forwarder = createLike(*Target, Alias.getLinkage());
      Forwarder->setCallingConv(Target->getCallingConv());
      Forwarder->takeName(&Alias);
      forwardTo(*Forwarder, *Target);
    }
    Alias.eraseFromParent();
  }
}

/// Every module that needs an inline function or a constant has a definition.
/// Without the extension that merges them, each keeps its own.
static void localizeCopies(Module &M, const Environment &Env) {
  bool CanMerge = Env.allows(Extension::SPV_KHR_linkonce_odr);
  for (GlobalObject &Global : M.global_objects()) {
    auto *Variable = dyn_cast<GlobalVariable>(&Global);
    if (Variable && !Variable->isConstant()) {
      if (Variable->hasAvailableExternallyLinkage()) {
        Variable->setInitializer(nullptr);
        Variable->setLinkage(GlobalValue::ExternalLinkage);
      }
    } else if (Global.hasAvailableExternallyLinkage() ||
               (Global.hasLinkOnceLinkage() && !CanMerge)) {
      Global.setLinkage(GlobalValue::InternalLinkage);
    }
  }
}

static bool isCallee(const Use &U) {
  const auto *Call = dyn_cast<CallBase>(U.getUser());
  return Call && Call->isCallee(&U);
}

/// An entry point cannot be called, so its body moves to a function that can.
static void splitCalledKernel(Function &Kernel) {
  Function *Body = createLike(Kernel, GlobalValue::InternalLinkage);
  Body->setName(Kernel.getName() + ".body");
  Body->splice(Body->end(), &Kernel);
  Body->setSubprogram(Kernel.getSubprogram());
  Kernel.setSubprogram(nullptr);
  for (auto [Old, New] : zip(Kernel.args(), Body->args()))
    Old.replaceAllUsesWith(&New);
  Kernel.replaceUsesWithIf(Body, isCallee);
  for (User *Call : Body->users())
    cast<CallBase>(Call)->setCallingConv(Body->getCallingConv());
  forwardTo(Kernel, *Body);
}

/// A block's address becomes its number, and an indirect branch a switch.
static void numberBlocks(Function &F) {
  DenseMap<BasicBlock *, ConstantInt *> Numbers;
  IntegerType *Integer = F.getDataLayout().getIntPtrType(F.getContext());
  for (BasicBlock &Block : F) {
    if (BlockAddress *Address = BlockAddress::lookup(&Block)) {
      ConstantInt *Number = ConstantInt::get(Integer, Numbers.size() + 1);
      Numbers[&Block] = Number;
      Address->replaceAllUsesWith(
          ConstantExpr::getIntToPtr(Number, Address->getType()));
      Address->destroyConstant();
    }
  }
  for (BasicBlock &Block : F) {
    auto *Branch = dyn_cast<IndirectBrInst>(Block.getTerminator());
    if (!Branch)
      continue;
    IRBuilder<> B(Branch);
    if (Branch->getNumDestinations() == 0) {
      B.CreateUnreachable();
    } else {
      SwitchInst *Switch =
          B.CreateSwitch(B.CreatePtrToInt(Branch->getAddress(), Integer),
                         Branch->getDestination(0));
      SmallPtrSet<BasicBlock *, 8> Seen{Branch->getDestination(0)};
      for (BasicBlock *Target : drop_begin(Branch->successors())) {
        if (Numbers.contains(Target) && Seen.insert(Target).second)
          Switch->addCase(Numbers[Target], Target);
        else
          Target->removePredecessor(&Block, /*KeepOneInputPHIs=*/true);
      }
    }
    Branch->eraseFromParent();
  }
}

/// GlobalISel would expect a register for it. prepareValues sees to the slots.
static void dropSwiftError(Function &F) {
  for (Argument &Parameter : F.args()) {
    if (!Parameter.hasSwiftErrorAttr())
      continue;
    Parameter.removeAttr(Attribute::SwiftError);
    for (Use &U : make_filter_range(F.uses(), isCallee))
      cast<CallBase>(U.getUser())
          ->removeParamAttr(Parameter.getArgNo(), Attribute::SwiftError);
  }
}

static void lowerFunction(Function &F) {
  for (auto Guard : {Attribute::StackProtect, Attribute::StackProtectStrong,
                     Attribute::StackProtectReq})
    F.removeFnAttr(Guard);
  F.clearGC();
  numberBlocks(F);

  // Some front ends, such as Zig, mark kernels only in their IR for NVIDIA.
  if (F.getCallingConv() == CallingConv::PTX_Kernel)
    F.setCallingConv(CallingConv::SPIR_KERNEL);
  if (isKernel(F) && any_of(F.uses(), isCallee))
    splitCalledKernel(F);
  // Clang calls an OpenCL block directly, but still puts its address in its
  // literal.
  else if (!isKernel(F) && F.getName().contains("_block_invoke"))
    F.replaceUsesWithIf(Constant::getNullValue(F.getType()),
                        std::not_fn(isCallee));
}

void SPIRV::lowerSymbols(Module &M, const Environment &Env) {
  evaluateConstructors(M);
  eraseSpecialVariables(M);
  nameUnnamed(M);
  resolveAliases(M);
  localizeCopies(M, Env);
  for (Function &F : M) {
    // The IRTranslator refuses to call into a Windows library.
    F.setDLLStorageClass(GlobalValue::DefaultStorageClass);
    if (F.getAttributes().hasAttrSomewhere(Attribute::SwiftError))
      dropSwiftError(F);
    if (!F.isDeclaration())
      lowerFunction(F);
  }
}
