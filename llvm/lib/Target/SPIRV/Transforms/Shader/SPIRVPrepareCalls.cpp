//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Leaves only the calls that a shader can make. An image, a storage buffer and
/// a string for printf must each be known where it is used, so a function that
/// is handed one is inlined. An argument by value is copied by the caller.
/// Linear in the result.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVKernels.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVEnvironment.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Shader/Memory/SPIRVPointerKinds.h"
#include "Transforms/Shader/SPIRVLongChoices.h"
#include "Transforms/Utils/SPIRVAccesses.h"
#include "Transforms/Utils/SPIRVByValue.h"
#include "Transforms/Utils/SPIRVCallGraph.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/Debug.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

#define DEBUG_TYPE "spirv-prepare-calls"

using namespace llvm;
using namespace llvm::SPIRV;

/// Inlining can double a function with each level of calls.
static constexpr unsigned MaxInlinedInstructions = 1000000;

/// It may also get one through a pointer, as a lambda does.
static bool usesHandle(Function &F) {
  auto Holds = [](const Value &V) { return holdsHandle(V.getType()); };
  return any_of(F.args(), Holds) || any_of(instructions(F), Holds);
}

/// Whether \p I prints a string that it may have been handed.
static bool printsVariable(const Instruction &I) {
  std::optional<InstructionCall> Call = matchCall(I);
  return Call && Call->Set == OpenCLStdName &&
         Call->Info->Opcode == OpenCLStd::printf &&
         any_of(cast<CallInst>(I).args(), [](const Value *Given) {
           return Given->getType()->isPointerTy() && !isa<Constant>(Given);
         });
}

/// Whether a pointer of address space 0 may be into a buffer.
static bool isFlat(Module &M) {
  for (Function &F : M) {
    for (Argument &Parameter : F.args())
      if (isKernel(F) &&
          Parameter.getType() == PointerType::getUnqual(M.getContext()) &&
          !Parameter.getPointeeInMemoryValueType())
        return true;
    for (Instruction &I : instructions(F))
      if (isCastToFlat(&I) || any_of(I.operand_values(), isCastToFlat))
        return true;
  }
  // Such a variable goes into a buffer.
  return any_of(M.globals(), [](GlobalVariable &Variable) {
    return Variable.getAddressSpace() == AddressSpace::Private;
  });
}

/// Whether a pointer into a buffer may enter or leave \p F.
static bool passesBuffer(Function &F, bool IsFlat) {
  auto MayBeBuffer = [&](unsigned AddrSpace) {
    return isSourceAddressSpace(AddrSpace) &&
           AddrSpace != AddressSpace::Local &&
           (AddrSpace != AddressSpace::Private || IsFlat);
  };
  return holdsPointer(F.getFunctionType(), MayBeBuffer) ||
         any_of(instructions(F), [&](Instruction &I) {
           return (isAccess(I) || isa<IntToPtrInst>(I)) &&
                  holdsPointer(I.getType(), MayBeBuffer);
         });
}

/// Whether \p F may access any memory but its own.
static bool sharesMemory(Function &F) {
  auto IsShared = [](const Value *V) {
    return isa<GlobalVariable, ConstantExpr>(V);
  };
  return holdsPointer(F.getFunctionType()) ||
         any_of(instructions(F), [&](Instruction &I) {
           return (isa<CallInst>(I) && holdsPointer(I.getType())) ||
                  any_of(I.operand_values(), IsShared);
         });
}

static void copyByValArguments(CallInst &Call) {
  for (const Argument &Parameter : Call.getCalledFunction()->args()) {
    if (!Parameter.hasByValAttr())
      continue;
    copyArgument(Call, Parameter);
    Call.removeParamAttr(Parameter.getArgNo(), Attribute::ByVal);
  }
}

/// SROA would do this too, but more slowly, and after inlining has made a copy
/// of each variable for every call.
static void promoteVariables(Function &F) {
  SmallVector<AllocaInst *> Variables;
  for (Instruction &I : F.front())
    if (auto *Variable = dyn_cast<AllocaInst>(&I))
      if (Variable->getAllocatedType()->isSingleValueType() &&
          isAllocaPromotable(Variable))
        Variables.push_back(Variable);
  if (Variables.empty())
    return;
  DominatorTree Dominators(F);
  PromoteMemToReg(Variables, Dominators);
}

/// The inliner folds constants, and LLVM gets a bitcast wrong where neither
/// vector's lanes are a multiple of the other's.
static void splitUnevenCasts(Function &F) {
  for (Instruction &I : instructions(F)) {
    if (!isa<BitCastInst>(I))
      continue;
    auto [Few, Many] = std::minmax(
        {getNumParts(I.getType()), getNumParts(I.getOperand(0)->getType())});
    if (Few && Many % Few) {
      Type *Bits = Type::getIntNTy(F.getContext(),
                                   I.getType()->getPrimitiveSizeInBits());
      I.setOperand(0,
                   new BitCastInst(I.getOperand(0), Bits, "", I.getIterator()));
    }
  }
}

static void refuseToInline(CallInst &Call) {
  reportError(Call, "inlining the functions that use images or buffers passes "
                    "the limit of " +
                        Twine(MaxInlinedInstructions) + " instructions");
}

static void inlineCalls(Function &F,
                        const SmallPtrSetImpl<Function *> &Inlined) {
  uint64_t Size = 0;
  SmallVector<CallInst *> Calls = findCalls(F);
  // Each call splits its block, which costs the least from the end.
  for (CallInst *Call : reverse(Calls)) {
    Function &Callee = *Call->getCalledFunction();
    if (!Inlined.contains(&Callee)) {
      copyByValArguments(*Call);
      continue;
    }
    Size += Callee.getInstructionCount();
    if (Size > MaxInlinedInstructions)
      return refuseToInline(*Call);
    LLVM_DEBUG(dbgs() << "Inlining " << Callee.getName() << " into "
                      << F.getName() << '\n');
    InlineFunctionInfo Info;
    InlineFunction(*Call, Info, /*MergeAttributes=*/false, nullptr,
                   /*InsertLifetime=*/false);
  }
}

static bool mustBeInlined(Function &F, const Environment &Env, bool IsFlat) {
  return usesHandle(F) || any_of(instructions(F), printsVariable) ||
         (Env.IsHLSL ? sharesMemory(F)
                     : Env.hasBuffers() && passesBuffer(F, IsFlat));
}

/// Adds up what inlining would make, so that a refusal costs no time. It misses
/// a function that only inlining gives a buffer.
static void checkInlinedSizes(ArrayRef<Function *> BottomUp,
                              const Environment &Env, bool IsFlat) {
  DenseMap<const Function *, uint64_t> InlinedSizes;
  SmallPtrSet<const Function *, 8> WithHandles;
  for (Function *F : BottomUp) {
    uint64_t Added = 0;
    if (usesHandle(*F))
      WithHandles.insert(F);
    for (CallInst *Call : findCalls(*F)) {
      if (WithHandles.contains(Call->getCalledFunction()))
        WithHandles.insert(F);
      Added += InlinedSizes.lookup(Call->getCalledFunction());
      if (Added > MaxInlinedInstructions)
        return refuseToInline(*Call);
    }
    // The return goes, and so does the call that is replaced.
    if (WithHandles.contains(F) || mustBeInlined(*F, Env, IsFlat))
      InlinedSizes[F] = Added + std::max(F->getInstructionCount(), 3U) - 2;
  }
}

void SPIRV::prepareCalls(Module &M, const Environment &Env) {
  SmallVector<Function *> Functions = sortBottomUp(M);
  SmallPtrSet<Function *, 8> Inlined;
  bool IsFlat = Env.hasBuffers() && isFlat(M);
  for (Function *F : Functions) {
    F->removeFnAttr(Attribute::OptimizeNone);
    promoteVariables(*F);
  }
  checkInlinedSizes(Functions, Env, IsFlat);
  for (Function *F : Functions) {
    if (hasFailed(M))
      return;
    inlineCalls(*F, Inlined);
    if (mustBeInlined(*F, Env, IsFlat))
      Inlined.insert(F);
    if (Inlined.contains(F)) {
      // A trap leaves the function that it is written in.
      lowerTraps(*F, Env);
      splitUnevenCasts(*F);
    }
  }
  for (Function *F : reverse(Functions)) {
    cutLongChoices(*F);
    if (isCalledFromOutside(*F))
      continue;
    for (Argument &Parameter : F->args())
      Parameter.removeAttr(Attribute::ByVal);
    if (F->use_empty())
      F->eraseFromParent();
  }
}
