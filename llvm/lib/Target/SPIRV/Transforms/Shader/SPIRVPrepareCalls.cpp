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

using FunctionSet = SmallPtrSet<const Function *, 8>;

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

/// Whether \p F may access a variable or a resource.
static bool sharesMemory(Function &F) {
  auto IsShared = [](const Value *V) {
    return isa<GlobalVariable, ConstantExpr>(V);
  };
  return any_of(instructions(F), [&](Instruction &I) {
    return (isa<CallInst>(I) && holdsPointer(I.getType())) ||
           any_of(I.operand_values(), IsShared);
  });
}

namespace {
enum class Inlining { None, Itself, WithCallers };
} // namespace

static Inlining chooseInlining(Function &F, const Environment &Env,
                               bool IsFlat) {
  auto MayBeBuffer = [&](unsigned AddrSpace) {
    return Env.hasBuffers() && isSourceAddressSpace(AddrSpace) &&
           AddrSpace != AddressSpace::Local &&
           (AddrSpace != AddressSpace::Private || IsFlat);
  };
  auto MakesBuffer = [&](Instruction &I) {
    return (isAccess(I) || isa<IntToPtrInst>(I)) &&
           holdsPointer(I.getType(), MayBeBuffer);
  };
  if (usesHandle(F) ||
      (Env.IsHLSL ? sharesMemory(F) : any_of(instructions(F), MakesBuffer)))
    return Inlining::WithCallers;
  bool PassesBuffer = Env.IsHLSL
                          ? holdsPointer(F.getFunctionType())
                          : holdsPointer(F.getFunctionType(), MayBeBuffer);
  return PassesBuffer || any_of(instructions(F), printsVariable)
             ? Inlining::Itself
             : Inlining::None;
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

/// What inlining \p F adds. The return goes, and so does the call.
static unsigned getOwnSize(const Function &F) {
  return std::max(F.getInstructionCount(), 3U) - 2;
}

/// It also adds up what inlining would make, so that a refusal costs no time.
static FunctionSet findInlined(ArrayRef<Function *> BottomUp,
                               const Environment &Env, bool IsFlat) {
  FunctionSet Inlined, WithCallers;
  DenseMap<const Function *, uint64_t> Sizes;
  for (Function *F : BottomUp) {
    Inlining Choice = chooseInlining(*F, Env, IsFlat);
    uint64_t Added = 0;
    for (CallInst *Call : findCalls(*F)) {
      if (WithCallers.contains(Call->getCalledFunction()))
        Choice = Inlining::WithCallers;
      Added += Sizes.lookup(Call->getCalledFunction());
      if (Added > MaxInlinedInstructions) {
        refuseToInline(*Call);
        return {};
      }
    }
    if (Choice == Inlining::None)
      continue;
    Inlined.insert(F);
    Sizes[F] = Added + getOwnSize(*F);
    if (Choice == Inlining::WithCallers)
      WithCallers.insert(F);
  }
  return Inlined;
}

/// From the top down, as a chain would otherwise be copied at each level.
static void inlineCalls(Function &F, const FunctionSet &Inlined) {
  uint64_t Size = 0;
  // Each call splits its block, which costs the least from the end.
  auto Calls = to_vector_of<CallBase *>(findCalls(F));
  while (!Calls.empty()) {
    auto *Call = cast<CallInst>(Calls.pop_back_val());
    Function *Callee = Call->getCalledFunction();
    if (!Inlined.contains(Callee))
      continue;
    Size += getOwnSize(*Callee);
    if (Size > MaxInlinedInstructions)
      return refuseToInline(*Call);
    LLVM_DEBUG(dbgs() << "Inlining " << Callee->getName() << " into "
                      << F.getName() << '\n');
    InlineFunctionInfo Info;
    InlineFunction(*Call, Info, /*MergeAttributes=*/false, nullptr,
                   /*InsertLifetime=*/false);
    append_range(Calls, Info.InlinedCallSites);
  }
}

void SPIRV::prepareCalls(Module &M, const Environment &Env) {
  SmallVector<Function *> Functions = sortBottomUp(M);
  bool IsFlat = Env.hasBuffers() && isFlat(M);
  for (Function *F : Functions) {
    F->removeFnAttr(Attribute::OptimizeNone);
    // A trap leaves the function that it is written in, and its caller goes on.
    lowerTraps(*F, Env);
    promoteVariables(*F);
  }
  FunctionSet Inlined = findInlined(Functions, Env, IsFlat);
  for (Function *F : Functions) {
    if (hasFailed(M))
      return;
    for (CallInst *Call : findCalls(*F))
      if (!Inlined.contains(Call->getCalledFunction()))
        copyByValArguments(*Call);
    if (!Inlined.contains(F) || isCalledFromOutside(*F)) {
      inlineCalls(*F, Inlined);
      // Only now is it known whether a string for printf is a literal.
      if (any_of(instructions(*F), printsVariable))
        Inlined.insert(F);
    }
    if (Inlined.contains(F))
      splitUnevenCasts(*F);
  }
  for (Function *F : reverse(Functions)) {
    if (F->use_empty() && !isCalledFromOutside(*F)) {
      F->eraseFromParent();
      continue;
    }
    cutLongChoices(*F);
    if (!isCalledFromOutside(*F))
      for (Argument &Parameter : F->args())
        Parameter.removeAttr(Attribute::ByVal);
  }
}
