//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What work-items do together, in a shader's terms. Barriers get Vulkan's
/// scopes and semantics, and sub-groups its instructions. One scan.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVShader.h"
#include "Target/SPIRVDiagnostics.h"
#include "Transforms/SPIRVTransforms.h"
#include "Transforms/Vulkan/SPIRVRewrite.h"
#include "Transforms/Vulkan/SPIRVWorkgroups.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void lowerBarrier(CallInst &Call, bool Waits) {
  IRBuilder<> B(&Call);
  Word Reach =
      getShaderScope(getConstant(Call.getArgOperand(Waits), Scope::Device));
  Word Semantics =
      getShaderSemantics(getConstant(Call.getArgOperand(Waits + 1),
                                     AllMemory | MemorySemantics::ImageMemory),
                         Reach);
  Call.setArgOperand(Waits, B.getInt32(Reach));
  Call.setArgOperand(Waits + 1, B.getInt32(Semantics));
  if (!Waits && !Semantics)
    Call.eraseFromParent();
}

/// Null if Vulkan has no such instruction.
static Value *lowerForSubgroup(CallInst &Call, StringRef Name) {
  IRBuilder<> B(&Call);
  std::string Instruction = ("GroupNonUniform" + Name).str();
  if (!InstructionCall::parse(Instruction))
    return nullptr;
  SmallVector<Value *> Operands(Call.args());
  Type *Ty = Call.getType();
  if (getNumParts(Ty) <= 4)
    return createInstructionCall(B, Instruction, Ty, Operands);

  auto *Moved = find_if(
      Operands, [&](Value *Operand) { return Operand->getType() == Ty; });
  if (Moved == Operands.end())
    return nullptr;
  Value *Whole = *Moved, *Result = Whole;
  for (uint64_t Lane : seq(getNumParts(Ty))) {
    *Moved = B.CreateExtractElement(Whole, Lane);
    Result = B.CreateInsertElement(
        Result,
        createInstructionCall(B, Instruction, Ty->getScalarType(), Operands),
        Lane);
  }
  return Result;
}

static void lower(CallInst &Call, const InstructionInfo &Info) {
  if (Info.Class == InstructionClass::Barrier)
    return lowerBarrier(Call, Info.Opcode == Op::ControlBarrier);

  StringRef Name = Info.Name.drop_front(StringRef("OpGroup").size());
  if (!Name.consume_front("NonUniform"))
    Name.consume_back("KHR");
  Word Group = getConstant(Call.getArgOperand(0), Scope::Device);
  Value *Result = Group == Scope::Subgroup    ? lowerForSubgroup(Call, Name)
                  : Group == Scope::Workgroup ? lowerForWorkgroup(Call, Name)
                                              : nullptr;
  if (!Result)
    return reportError(Call,
                       Info.Name + " is not available on Vulkan at this scope");
  replaceAndErase(Call, Result);
}

/// A copy is over when the work-group waits, so its event says nothing.
static void eraseEvents(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    Type *Ty = isa<StoreInst>(I) ? I.getAccessType() : I.getType();
    if (isHandle(Ty) && Ty->getTargetExtName() == "spirv.Event")
      replaceAndErase(I, nullptr);
  }
}

void SPIRV::lowerGroups(Module &M, const Environment &) {
  for (auto [Call, Info] :
       findInstructionCalls(M, [](const InstructionInfo &Info) {
         return Info.Opcode == Op::ControlBarrier ||
                Info.Opcode == Op::MemoryBarrier ||
                (Info.Name.starts_with("OpGroup") &&
                 is_contained(
                     {InstructionClass::Group, InstructionClass::NonUniform},
                     Info.Class));
       }))

    lower(*Call, *Info);
  for_each(M, eraseEvents);
}
