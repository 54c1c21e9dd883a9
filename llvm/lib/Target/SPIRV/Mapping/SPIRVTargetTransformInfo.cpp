//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVTargetTransformInfo.h"
#include "Mapping/SPIRVKernels.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsSPIRV.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// How large a loop may get by unrolling, if that frees an array from memory.
static constexpr unsigned PrivateArrayThreshold = 1000;
/// More would not stay in a device's registers anyway.
static constexpr unsigned MaxPrivateArrayBytes = 256;

bool SPIRVTTIImpl::isTypeLegal(Type *Ty) const {
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    return Shapes.hasLanes(Vector->getNumElements()) && isNativeNumber(Ty);
  return isNativeNumber(Ty) || Ty->isIntegerTy(1) || Ty->isPointerTy();
}

/// Built-in variables are loaded like any other, so all memory counts.
static bool mayDiffer(const Value *V) {
  if (const auto *Parameter = dyn_cast<Argument>(V))
    return !isKernel(*Parameter->getParent()) || Parameter->hasByValAttr();
  if (const auto *Call = dyn_cast<CallBase>(V))
    if (!isa<IntrinsicInst>(Call) ||
        Call->getCalledFunction()->isTargetIntrinsic())
      return true;
  const auto *I = dyn_cast<Instruction>(V);
  return I && (isa<AllocaInst>(I) || I->mayReadFromMemory());
}

InstructionUniformity
SPIRVTTIImpl::getInstructionUniformity(const Value *V) const {
  return mayDiffer(V) ? InstructionUniformity::NeverUniform
                      : InstructionUniformity::Default;
}

bool SPIRVTTIImpl::collectFlatAddressOperands(SmallVectorImpl<int> &Operands,
                                              Intrinsic::ID ID) const {
  if (ID != Intrinsic::spv_generic_cast_to_ptr_explicit)
    return false;
  Operands.push_back(0);
  return true;
}

/// A checked cast of a pointer whose memory is known needs no check.
Value *SPIRVTTIImpl::rewriteIntrinsicWithAddressSpace(IntrinsicInst *Call,
                                                      Value *,
                                                      Value *Specific) const {
  if (Call->getIntrinsicID() != Intrinsic::spv_generic_cast_to_ptr_explicit ||
      !isPartOfGeneric(Specific->getType()->getPointerAddressSpace()) ||
      !isPartOfGeneric(Call->getType()->getPointerAddressSpace()))
    return nullptr;
  return Specific->getType() == Call->getType()
             ? Specific
             : Constant::getNullValue(Call->getType());
}

/// This keeps a loop's counter from being widened to integers that the device
/// lacks.
InstructionCost SPIRVTTIImpl::getArithmeticInstrCost(
    unsigned Opcode, Type *Ty, TTI::TargetCostKind Kind,
    TTI::OperandValueInfo Left, TTI::OperandValueInfo Right,
    ArrayRef<const Value *> Operands, const Instruction *Context) const {
  bool IsEmulated = Ty->isIntegerTy(64) && !Shapes.hasWidth(64);
  return TargetTransformInfoImplCRTPBase::getArithmeticInstrCost(
             Opcode, Ty, Kind, Left, Right, Operands, Context) *
         (IsEmulated ? 4 : 1);
}

void SPIRVTTIImpl::getUnrollingPreferences(
    Loop *L, ScalarEvolution &, TTI::UnrollingPreferences &Preferences,
    OptimizationRemarkEmitter *) const {
  auto StepsThroughPrivateArray = [&](Instruction &I) {
    if (!isa<GetElementPtrInst>(I))
      return false;
    const auto *Array = dyn_cast<AllocaInst>(getUnderlyingObject(&I));
    std::optional<TypeSize> Bytes =
        Array ? Array->getAllocationSize(DL) : std::nullopt;
    return Bytes && Bytes->getKnownMinValue() <= MaxPrivateArrayBytes &&
           !L->hasLoopInvariantOperands(&I);
  };
  for (BasicBlock *Block : L->blocks())
    if (any_of(*Block, StepsThroughPrivateArray))
      Preferences.Threshold =
          std::max(Preferences.Threshold, PrivateArrayThreshold);
}
