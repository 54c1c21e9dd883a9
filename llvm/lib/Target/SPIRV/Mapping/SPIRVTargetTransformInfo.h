//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the optimiser is told about SPIR-V. A driver optimises the module again
/// for its own machine, so the answers avoid what it cannot undo, and spend
/// size only where that gets private data out of memory.
///
/// This builds on the generic answers, not on BasicTTIImpl, whose costs come
/// from the tables of a SelectionDAG.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVTARGETTRANSFORMINFO_H
#define LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVTARGETTRANSFORMINFO_H

#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVEnvironment.h"
#include "llvm/Analysis/TargetTransformInfoImpl.h"

namespace llvm {

class SPIRVTTIImpl final
    : public TargetTransformInfoImplCRTPBase<SPIRVTTIImpl> {
public:
  SPIRVTTIImpl(const DataLayout &DL, const SPIRV::Environment &Env)
      : TargetTransformInfoImplCRTPBase(DL), Shapes(Env.Shapes) {}

  bool isTypeLegal(Type *Ty) const override;
  TTI::PopcntSupportKind getPopcntSupport(unsigned Bits) const override {
    return SPIRV::isNativeWidth(Bits) ? TTI::PSK_FastHardware
                                      : TTI::PSK_Software;
  }
  /// Having no vector registers keeps the vectorisers off. A driver fills its
  /// lanes with work-items, and would have to take the vectors apart.
  unsigned getNumberOfRegisters(unsigned Class) const override {
    return Class == getRegisterClassForType(/*Vector=*/true)
               ? 0
               : TargetTransformInfoImplBase::getNumberOfRegisters(Class);
  }
  /// A table would be a variable in global memory, which OpenCL 1.2 lacks and
  /// for which a Vulkan host must make a buffer.
  bool shouldBuildLookupTables() const override { return false; }

  /// Among others, this stops jump threading, which makes branches overlap.
  bool hasBranchDivergence(const Function *) const override { return true; }
  InstructionUniformity getInstructionUniformity(const Value *V) const override;

  unsigned getFlatAddressSpace() const override {
    return SPIRV::AddressSpace::Generic;
  }
  bool collectFlatAddressOperands(SmallVectorImpl<int> &Operands,
                                  Intrinsic::ID ID) const override;
  Value *rewriteIntrinsicWithAddressSpace(IntrinsicInst *Call, Value *,
                                          Value *Specific) const override;
  bool hasVolatileVariant(Instruction *, unsigned) const override {
    return true;
  }

  InstructionCost
  getArithmeticInstrCost(unsigned Opcode, Type *Ty, TTI::TargetCostKind Kind,
                         TTI::OperandValueInfo Left,
                         TTI::OperandValueInfo Right,
                         ArrayRef<const Value *> Operands,
                         const Instruction *Context = nullptr) const override;

  /// A call passes vectors as cheaply as it does scalars.
  int getInlinerVectorBonusPercent() const override { return 0; }
  void getUnrollingPreferences(Loop *L, ScalarEvolution &,
                               TTI::UnrollingPreferences &Preferences,
                               OptimizationRemarkEmitter *) const override;

private:
  SPIRV::NativeShapes Shapes;
};

} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVTARGETTRANSFORMINFO_H
