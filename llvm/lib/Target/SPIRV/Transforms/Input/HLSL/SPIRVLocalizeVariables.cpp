//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Gives each entry point its own copy of the variables that only one thread
/// sees, and turns them into values where it can. That shows which resource
/// each handle is. The inputs are copied in at the start, and the outputs out
/// at the end. spirv-prepare-calls has left all their uses in entry points and
/// exports. Linear time.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVInstructionCall.h"
#include "Mapping/SPIRVKernels.h"
#include "Mapping/SPIRVMetadata.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVEnvironment.h"
#include "Target/SPIRVMarks.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Input/HLSL/SPIRVConstructors.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/Pass.h"
#include "llvm/Transforms/Scalar.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Puts a variable of each function in the place of \p Variable. \p Fill is
/// given each, at the function's start.
static void localize(GlobalVariable &Variable,
                     function_ref<void(IRBuilder<> &, AllocaInst &)> Fill) {
  replaceInEachFunction(Variable, [&](IRBuilder<> &B, Instruction &) {
    AllocaInst *Copy = B.CreateAlloca(Variable.getValueType());
    Copy->setAlignment(
        std::max(Copy->getAlign(), Variable.getAlign().valueOrOne()));
    Fill(B, *Copy);
    return B.CreateAddrSpaceCast(Copy, Variable.getType());
  });
}

static const EnumerantInfo *findBuiltIn(const GlobalVariable &Variable,
                                        const Environment &Env) {
  const EnumerantInfo *Found = nullptr;
  readDecorations(Variable.getMetadata(DecorationsKind), Env, Variable,
                  [&](ArrayRef<Word> Stated) {
                    if (Stated[0] == Decoration::BuiltIn)
                      Found = findEnumerant(OperandKind::BuiltIn, Stated[1]);
                  });
  return Found;
}

/// A module may declare a built-in variable only once.
static void copyBuiltIn(GlobalVariable &Variable, const EnumerantInfo &Info) {
  bool IsBool = is_contained({BuiltIn::FrontFacing, BuiltIn::HelperInvocation},
                             Info.Value);
  Type *Ty = Variable.getValueType();
  localize(Variable, [&](IRBuilder<> &B, AllocaInst &Copy) {
    auto *Load =
        cast<LoadInst>(loadBuiltIn(B, Info.Name, IsBool ? B.getInt1Ty() : Ty));
    auto *Source = cast<GlobalVariable>(Load->getPointerOperand());
    if (Source->getValueType() != Load->getType() ||
        (IsBool && !Ty->isIntegerTy()))
      return reportError(Variable, "this is not the type of " + Info.Name);
    replaceAndErase(*Load, nullptr);
    Value *Loaded =
        createInstructionCall(B, "Load", Source->getValueType(), Source);
    B.CreateStore(B.CreateZExt(Loaded, Ty), &Copy);
  });
}

static void copyVarying(GlobalVariable &Variable) {
  Type *Ty = Variable.getValueType();
  if (Ty->isVectorTy() && getNumParts(Ty) == 1)
    Ty = Ty->getScalarType();
  if (!Variable.use_empty() && !fitsLocations(Ty))
    return reportError(Variable,
                       "an input or output must be a number, a vector "
                       "or an array of those");
  // The new loads and stores are not to be replaced.
  auto *Varying = new GlobalVariable(
      *Variable.getParent(), Ty, Variable.isConstant(),
      GlobalValue::ExternalLinkage, nullptr, "", &Variable,
      GlobalValue::NotThreadLocal, Variable.getAddressSpace());
  Varying->takeName(&Variable);
  Varying->setMetadata(DecorationsKind, Variable.getMetadata(DecorationsKind));
  bool IsInput = Variable.getAddressSpace() == AddressSpace::Input;
  localize(Variable, [&](IRBuilder<> &B, AllocaInst &Copy) {
    Function &F = *Copy.getFunction();
    if (IsInput || !isKernel(F))
      B.CreateStore(createInstructionCall(B, "Load", Ty, Varying), &Copy);
    for (BasicBlock &Block : F) {
      if (IsInput || !isa<ReturnInst>(Block.getTerminator()))
        continue;
      IRBuilder<> End(Block.getTerminator());
      createInstructionCall(End, "Store", End.getVoidTy(),
                            {Varying, End.CreateLoad(Ty, &Copy)});
    }
  });
}

/// An export shares its statics with its callers. Large ones are better left
/// with their initialisers.
static bool isWorthLocalizing(const GlobalVariable &Variable) {
  Type *Ty = Variable.getValueType();
  if (Variable.getAddressSpace() == AddressSpace::Local ||
      !Variable.hasInitializer())
    return false;
  if (holdsHandle(Ty))
    return true;
  constexpr uint64_t MaxBytes = 64;
  return !Variable.isConstant() &&
         Variable.getDataLayout().getTypeAllocSize(Ty) <= MaxBytes &&
         all_of(Variable.users(), [](const User *U) {
           const auto *I = dyn_cast<Instruction>(U);
           return I && isKernel(*I->getFunction());
         });
}

static void promoteVariables(Function &F) {
  // This hint would keep a variable in memory.
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (auto *Hint = dyn_cast<IntrinsicInst>(&I);
        Hint && Hint->getIntrinsicID() == Intrinsic::invariant_start)
      replaceAndErase(I, nullptr);
  legacy::FunctionPassManager Passes(F.getParent());
  Passes.add(createSROAPass());
  Passes.run(F);
}

void SPIRV::localizeVariables(Module &M, const Environment &Env) {
  if (Function *Binder = M.getFunction(BinderName)) {
    promoteVariables(*Binder);
    bindInExports(*Binder);
  }
  auto Variables = to_vector_of<Constant *>(make_pointer_range(M.globals()));
  convertUsersOfConstantsToInstructions(Variables);
  for (Constant *Each : Variables) {
    auto &Variable = *cast<GlobalVariable>(Each);
    unsigned AddrSpace = Variable.getAddressSpace();
    const EnumerantInfo *Info =
        AddrSpace == AddressSpace::Input ? findBuiltIn(Variable, Env) : nullptr;
    if (Info) {
      Variable.setName("");
      copyBuiltIn(Variable, *Info);
    } else if (getBuiltIn(Variable)) {
      continue;
    } else if (isVarying(AddrSpace)) {
      copyVarying(Variable);
    } else if (isWorthLocalizing(Variable)) {
      localize(Variable, [&](IRBuilder<> &B, AllocaInst &Copy) {
        if (!isa<UndefValue>(Variable.getInitializer()))
          B.CreateStore(Variable.getInitializer(), &Copy);
      });
    } else {
      // Clang zeroes groupshared memory, though HLSL does not.
      if (AddrSpace == AddressSpace::Local && Variable.hasInitializer())
        Variable.setInitializer(PoisonValue::get(Variable.getValueType()));
      continue;
    }
    eraseGlobal(Variable);
  }

  for_each(M, promoteVariables);
}
