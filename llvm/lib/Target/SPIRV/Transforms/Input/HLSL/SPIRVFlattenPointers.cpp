//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Makes a shader's pointers those of the portable profile. They get 32 bits,
/// so that no index needs 64-bit integers. HLSL's own address spaces become the
/// flat one, since spirv-resolve-pointers finds what each pointer points into.
/// One scan.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVResource.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVMarks.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool needsFlattening(const Value *V) {
  if (const auto *Variable = dyn_cast<GlobalVariable>(V);
      Variable && isVarying(Variable->getAddressSpace()))
    return false;
  if (const auto *Call = dyn_cast<CallInst>(V);
      Call && Call->getCalledFunction() &&
      Resource::find(*Call->getCalledFunction()))
    return false;
  return V->getType()->isPointerTy() &&
         !is_contained({AddressSpace::Private, AddressSpace::Local},
                       V->getType()->getPointerAddressSpace());
}

static void flatten(GlobalVariable &Old) {
  if (Old.isDeclaration() && !Old.use_empty())
    return reportError(
        Old, "the variable is not defined, and Vulkan cannot link it");
  if (Old.hasInitializer() && Old.getInitializer()->needsRelocation())
    return reportError(Old,
                       "a shader's variable cannot start out with an address");
  if (!needsFlattening(&Old))
    return;
  auto *New = new GlobalVariable(
      *Old.getParent(), Old.getValueType(), Old.isConstant(), Old.getLinkage(),
      Old.hasInitializer() ? Old.getInitializer() : nullptr, "", &Old,
      GlobalValue::NotThreadLocal, AddressSpace::Private);
  New->setAlignment(Old.getAlign());
  New->takeName(&Old);
  for (Use &U : make_early_inc_range(Old.uses()))
    if (isa<Instruction>(U.getUser()))
      U.set(New);
  eraseGlobal(Old);
}

/// Gives \p Call the overload for the types that its operands now have.
static void redeclare(IntrinsicInst &Call) {
  FunctionType *Ty = FunctionType::get(
      Call.getType(),
      map_to_vector(Call.args(), [](Value *V) { return V->getType(); }),
      /*isVarArg=*/false);
  SmallVector<Type *> Overloads;
  if (Ty != Call.getFunctionType() &&
      Intrinsic::getIntrinsicSignature(Call.getIntrinsicID(), Ty, Overloads))
    Call.setCalledFunction(Intrinsic::getOrInsertDeclaration(
        Call.getModule(), Call.getIntrinsicID(), Overloads));
}

static void flatten(Instruction &I) {
  PointerType *Flat = PointerType::getUnqual(I.getContext());
  if (needsFlattening(&I))
    I.mutateType(Flat);
  for (Use &Operand : I.operands())
    if (isa<ConstantData>(Operand) && needsFlattening(Operand))
      Operand = Constant::getNullValue(Flat);
  // HLSL has only subscripts, which stay inside their arrays. The optimiser
  // forgets that, and the index of a word would then need a mask.
  if (auto *Step = dyn_cast<GetElementPtrInst>(&I))
    Step->setNoWrapFlags(GEPNoWrapFlags::inBounds());
  // What is left of a handle is two numbers.
  if (auto *Slot = dyn_cast<AllocaInst>(&I);
      Slot && holdsHandle(Slot->getAllocatedType()))
    Slot->setAllocatedType(ArrayType::get(
        Type::getInt8Ty(I.getContext()),
        I.getDataLayout().getTypeAllocSize(Slot->getAllocatedType())));
}

static void flatten(Function &F) {
  for (Instruction &I : instructions(F))
    flatten(I);
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (auto *Call = dyn_cast<IntrinsicInst>(&I))
      redeclare(*Call);
    else if (isa<AddrSpaceCastInst>(I) &&
             I.getType() == I.getOperand(0)->getType())
      replaceAndErase(I, I.getOperand(0));
  }
}

void SPIRV::flattenPointers(Module &M, const Environment &) {
  for (Function &F : M)
    if (F.hasFnAttribute(LinkedAttribute) &&
        !(F.isDeclaration() && F.use_empty()) &&
        any_of(F.getFunctionType()->subtypes(), IsaPred<PointerType>))
      return reportError(F, "a function that is exported or imported cannot "
                            "pass arrays, structs or 'out' parameters");
  auto Variables = to_vector_of<Constant *>(make_pointer_range(M.globals()));
  convertUsersOfConstantsToInstructions(Variables);
  for (Constant *Variable : Variables)
    if (!isVarying(Variable->getType()->getPointerAddressSpace()))
      flatten(*cast<GlobalVariable>(Variable));
  if (hasFailed(M))
    return;
  for (Function &F : M)
    flatten(F);
  // The alignment keeps each pointer and handle as large in memory as it was.
  if (M.getDataLayout().getPointerSizeInBits() == 64)
    M.setDataLayout(M.getDataLayoutStr() + "-p:32:64");
}
