//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Holds each of HLSL's entry points to the rules that Vulkan has for its
/// stage. It refuses what the stage lacks, and adds the modes and decorations
/// that the stage demands. Linear in the code that each entry point reaches.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVInstructionCall.h"
#include "Mapping/SPIRVKernels.h"
#include "Mapping/SPIRVMetadata.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Utils/SPIRVCallGraph.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
class StageRules {
public:
  StageRules(Function &Entry, SmallPtrSetImpl<GlobalVariable *> &Flat)
      : Entry(Entry),
        Stage(getStage(Entry).value_or(ExecutionModel::GLCompute)), Flat(Flat) {
  }

  void visit(Instruction &I);

private:
  void require(ExecutionModel::Kind Needed, Instruction &I, const Twine &What);
  void visitDerivative(Instruction &I);
  void visitInput(Instruction &I, GlobalVariable &Input);

  Function &Entry;
  ExecutionModel::Kind Stage;
  /// The inputs that have been decorated.
  SmallPtrSetImpl<GlobalVariable *> &Flat;
  bool HasDerivatives = false;
};
} // namespace

void StageRules::require(ExecutionModel::Kind Needed, Instruction &I,
                         const Twine &What) {
  if (Stage != Needed)
    reportError(I, "only a " + getStageName(Needed) + " shader has " + What +
                       ", and '" + Entry.getName() + "' is a " +
                       getStageName(Stage) + " shader");
}

/// A compute shader's neighbours are in squares if its group has rows.
void StageRules::visitDerivative(Instruction &I) {
  if (Stage != ExecutionModel::GLCompute)
    return require(ExecutionModel::Fragment, I, "derivatives");
  if (std::exchange(HasDerivatives, true))
    return;
  SmallVector<Word, 8> Size =
      readIntegers(Entry.getMetadata("reqd_work_group_size"), 3);
  bool IsLinear = Size[1] == 1 && Size[2] == 1;
  if (IsLinear ? Size[0] % 4 : Size[0] % 2 || Size[1] % 2)
    return reportError(I, "for derivatives, [numthreads] must be a multiple of "
                          "4 by 1 by 1, or of 2 by 2 by 1");
  addExecutionMode(Entry, IsLinear ? ExecutionMode::DerivativeGroupLinearKHR
                                   : ExecutionMode::DerivativeGroupQuadsKHR);
}

void StageRules::visitInput(Instruction &I, GlobalVariable &Input) {
  using namespace BuiltIn;
  const EnumerantInfo *Info = getBuiltIn(Input);
  Word Kind = Info ? Info->Value : UINT32_MAX;
  if (is_contained({NumWorkgroups, WorkgroupSize, WorkgroupId,
                    LocalInvocationId, GlobalInvocationId, LocalInvocationIndex,
                    NumSubgroups, SubgroupId},
                   Kind))
    require(ExecutionModel::GLCompute, I, Info->Name);
  else if (is_contained({FragCoord, PointCoord, FrontFacing, HelperInvocation,
                         SampleId, SamplePosition, SampleMask},
                        Kind))
    require(ExecutionModel::Fragment, I, Info->Name);
  else if (is_contained({VertexIndex, InstanceIndex, BaseVertex, BaseInstance,
                         DrawIndex},
                        Kind))
    require(ExecutionModel::Vertex, I, Info->Name);

  // Only floats can be interpolated.
  Type *Lane = findFirstPart(Input.getValueType(), [](Type *Ty) {
                 return !getNumParts(Ty);
               }).Ty;
  if (Stage == ExecutionModel::Fragment && !Lane->isHalfTy() &&
      !Lane->isFloatTy() && !Lane->isIntegerTy(1) && Flat.insert(&Input).second)
    addDecoration(Input, Decoration::Flat);

  // This one is a constant, not an input.
  if (Kind == WorkgroupSize && Stage == ExecutionModel::GLCompute) {
    Constant *Size = ConstantDataVector::get(
        I.getContext(),
        readIntegers(Entry.getMetadata("reqd_work_group_size"), 3));
    if (I.getFunction() != &Entry || Size->getType() != I.getType())
      return reportError(
          I, "WorkgroupSize must be read as a uint3, in the entry point");
    replaceAndErase(I, Size);
  }
}

void StageRules::visit(Instruction &I) {
  if (std::optional<InstructionCall> Call = matchCall(I);
      Call && !Call->IsExtended) {
    const InstructionInfo &Info = *Call->Info;
    if (Info.Class == InstructionClass::Derivative)
      visitDerivative(I);
    else if (Info.Opcode == Op::Kill ||
             Info.Opcode == Op::DemoteToHelperInvocation)
      require(ExecutionModel::Fragment, I, "'discard'");
    else if (Info.Opcode == Op::ControlBarrier)
      require(ExecutionModel::GLCompute, I, "barriers");
  }
  for (Value *Operand : I.operand_values()) {
    auto *Variable = dyn_cast<GlobalVariable>(Operand);
    if (Variable && Variable->getAddressSpace() == AddressSpace::Local)
      require(ExecutionModel::GLCompute, I, "groupshared memory");
    else if (Variable && Variable->getAddressSpace() == AddressSpace::Input)
      return visitInput(I, *Variable);
  }
}

void SPIRV::fitStages(Module &M, const Environment &) {
  SmallPtrSet<GlobalVariable *, 8> Flat;
  for (Function &Entry : make_filter_range(M, isShaderEntry)) {
    StageRules Rules(Entry, Flat);
    SmallSetVector<Function *, 8> Reached;
    Reached.insert(&Entry);
    for (unsigned Index = 0; Index != Reached.size(); ++Index) {
      for (Instruction &I : make_early_inc_range(instructions(*Reached[Index])))
        Rules.visit(I);
      for (CallInst *Call : findCalls(*Reached[Index]))
        Reached.insert(Call->getCalledFunction());
    }
  }
}
