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
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVEnvironment.h"
#include "Transforms/SPIRVCallers.h"
#include "Transforms/SPIRVTransforms.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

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
  returnCall(B, Callee);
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
    Constant *Replacement = Alias.getAliasee();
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
      // The linker may choose another definition of a weak one.
      if (Alias.isInterposable() && Forwarder->getType() == Alias.getType())
        Replacement = Forwarder;
    }
    Alias.replaceAllUsesWith(Replacement);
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

/// Such as a table of virtual functions, whose addresses would be refused.
static void eraseUnusedVariables(Module &M) {
  auto Variables = to_vector(make_pointer_range(M.globals()));
  for (GlobalVariable *Variable : reverse(Variables)) {
    if (Variable->hasLocalLinkage() && Variable->hasZeroLiveUses()) {
      Variable->removeDeadConstantUsers();
      Variable->eraseFromParent();
    }
  }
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

/// Clang's function for an OpenCL block, which takes the block's literal.
static bool isBlockBody(const Function &F) {
  unsigned Literal = F.hasStructRetAttr();
  return F.hasLocalLinkage() && Literal < F.arg_size() &&
         F.getArg(Literal)->getType() ==
             PointerType::get(F.getContext(), AddressSpace::Generic) &&
         F.getName().rtrim("_.0123456789").ends_with("_block_invoke");
}

static void lowerFunction(Function &F) {
  for (auto Guard : {Attribute::StackProtect, Attribute::StackProtectStrong,
                     Attribute::StackProtectReq})
    F.removeFnAttr(Guard);
  F.clearGC();

  // Some front ends, such as Zig, mark kernels only in their IR for NVIDIA.
  if (F.getCallingConv() == CallingConv::PTX_Kernel)
    F.setCallingConv(CallingConv::SPIR_KERNEL);
  if (isKernel(F) && any_of(F.uses(), isCallee))
    splitCalledKernel(F);
  // Clang calls an OpenCL block directly, but still puts its address in its
  // literal.
  else if (isBlockBody(F))
    F.replaceUsesWithIf(Constant::getNullValue(F.getType()),
                        std::not_fn(isCallee));
}

void SPIRV::lowerSymbols(Module &M, const Environment &Env) {
  nameUnnamed(M);
  resolveAliases(M);
  localizeCopies(M, Env);
  eraseUnusedVariables(M);
  for (Function &F : M) {
    // The IRTranslator refuses to call into a Windows library.
    F.setDLLStorageClass(GlobalValue::DefaultStorageClass);
    if (F.getAttributes().hasAttrSomewhere(Attribute::SwiftError))
      dropSwiftError(F);
    if (!F.isDeclaration())
      lowerFunction(F);
  }
}
