//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Computes a kernel's built-in variables from a shader's, which are fewer and
/// have 32 bits, and from specialisation constants.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVInstructionCall.h"
#include "Target/SPIRVDiagnostics.h"
#include "Transforms/Shader/KernelABI/SPIRVInterface.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {

class WorkItem {
public:
  WorkItem(ModuleInterface &Interface, IRBuilder<> &B)
      : Interface(Interface), B(B) {}

  /// Null if a shader cannot tell.
  Value *get(Word Which);

private:
  Value *read(Word Which, unsigned Lanes);
  Value *readSizes(Word Which) { return widen(read(Which, 3)); }
  Value *widen(Value *Sizes) {
    return B.CreateZExt(Sizes,
                        Sizes->getType()->getWithNewType(getSizeType(B)));
  }
  Value *widenLanes(ArrayRef<Value *> Lanes);
  Value *getWorkgroupSize();
  SmallVector<Value *, 3> specialize(Word Instruction, Word First,
                                     unsigned Count, Word Default);
  Value *getPushed(Word Instruction);
  Value *getOfRegion(Word Which);
  Value *getLinearId();
  Value *getSubgroupSize();

  ModuleInterface &Interface;
  IRBuilder<> &B;
};

} // namespace

Value *WorkItem::read(Word Which, unsigned Lanes) {
  Type *Ty = B.getInt32Ty();
  return loadBuiltIn(B, findEnumerant(OperandKind::BuiltIn, Which)->Name,
                     Lanes == 1 ? Ty : FixedVectorType::get(Ty, Lanes));
}

/// Of a vector that is widened as a whole, glslang would make a specialisation
/// constant, which the validation layer fails to fold.
Value *WorkItem::widenLanes(ArrayRef<Value *> Lanes) {
  Value *Wide =
      PoisonValue::get(FixedVectorType::get(getSizeType(B), Lanes.size()));
  for (auto [Index, Lane] : enumerate(Lanes))
    Wide = B.CreateInsertElement(Wide, widen(Lane), Index);
  return Wide;
}

/// SPIRV-Cross declares the vector, but not its lanes.
Value *WorkItem::getWorkgroupSize() {
  Value *Sizes = B.CreateLoad(FixedVectorType::get(B.getInt32Ty(), 3),
                              Interface.M.getNamedGlobal(WorkgroupSizeName));
  if (getSizeType(B) == B.getInt32Ty())
    return Sizes;
  return widenLanes(map_to_vector(seq<uint64_t>(3), [&](uint64_t Lane) {
    return B.CreateExtractElement(Sizes, Lane);
  }));
}

static SmallVector<GlobalVariable *, 3>
getSpecConstants(ModuleInterface &Interface, Word Instruction, Word First,
                 unsigned Count, Word Default) {
  auto Ids = seq(First, First + Count);
  if (!findSpecConstant(Interface.M, First))
    Interface.reflectAll(Instruction, map_to_vector(Ids, [&](Word Id) {
                           return Interface.spell(Id);
                         }));
  return map_to_vector<3>(
      Ids, [&](Word Id) { return getSpecConstant(Interface.M, Id, Default); });
}

SmallVector<Value *, 3> WorkItem::specialize(Word Instruction, Word First,
                                             unsigned Count, Word Default) {
  return map_to_vector<3>(
      getSpecConstants(Interface, Instruction, First, Count, Default),
      [&](GlobalVariable *Variable) -> Value * {
        return B.CreateLoad(B.getInt32Ty(), Variable);
      });
}

Value *WorkItem::getPushed(Word Instruction) {
  GlobalVariable *&Variable = Interface.Ranges[Instruction];
  if (!Variable)
    Variable =
        Interface.addPushed(Instruction, ArrayType::get(B.getInt32Ty(), 3));
  return B.CreateAlignedLoad(FixedVectorType::get(B.getInt32Ty(), 3), Variable,
                             Align(4));
}

/// In the portable profile, a host may split a launch into regions, and then
/// tells each what the whole is. Null if that makes no difference.
Value *WorkItem::getOfRegion(Word Which) {
  switch (Which) {
  case BuiltIn::GlobalInvocationId:
  case BuiltIn::WorkgroupId: {
    Value *Id = readSizes(Which);
    return B.CreateAdd(Id, getPushed(Which == BuiltIn::WorkgroupId
                                         ? Clspv::PushConstantRegionGroupOffset
                                         : Clspv::PushConstantRegionOffset));
  }
  case BuiltIn::GlobalOffset:
    return getPushed(Clspv::PushConstantGlobalOffset);
  case BuiltIn::GlobalSize:
    return getPushed(Clspv::PushConstantGlobalSize);
  case BuiltIn::NumWorkgroups:
    return getPushed(Clspv::PushConstantNumWorkgroups);
  case BuiltIn::EnqueuedWorkgroupSize:
    return getPushed(Clspv::PushConstantEnqueuedLocalSize);
  default:
    return nullptr;
  }
}

Value *WorkItem::getLinearId() {
  Value *Id = get(BuiltIn::GlobalInvocationId);
  Id = B.CreateSub(Id, get(BuiltIn::GlobalOffset));
  Value *Size = get(BuiltIn::GlobalSize);
  Value *Linear = B.CreateExtractElement(Id, 2);
  for (uint64_t Lane : {1, 0}) {
    Linear = B.CreateMul(Linear, B.CreateExtractElement(Size, Lane));
    Linear = B.CreateAdd(Linear, B.CreateExtractElement(Id, Lane));
  }
  return Linear;
}

/// To a kernel, the last sub-group may be short.
Value *WorkItem::getSubgroupSize() {
  Value *Total = B.CreateTrunc(B.CreateMulReduce(get(BuiltIn::WorkgroupSize)),
                               B.getInt32Ty());
  Value *Full = get(BuiltIn::SubgroupMaxSize);
  Value *Before = B.CreateMul(get(BuiltIn::SubgroupId), Full);
  return B.CreateBinaryIntrinsic(Intrinsic::umin, Full,
                                 B.CreateSub(Total, Before));
}

Value *WorkItem::get(Word Which) {
  using namespace BuiltIn;
  if (Value *Own = Interface.Env.hasBuffers() ? getOfRegion(Which) : nullptr)
    return Own;
  switch (Which) {
  case LocalInvocationId:
  case WorkgroupId:
  case NumWorkgroups:
    return readSizes(Which);
  case GlobalInvocationId: {
    Value *Id = readSizes(Which);
    return B.CreateAdd(Id, get(GlobalOffset));
  }
  case GlobalOffset:
    return widenLanes(specialize(Clspv::SpecConstantGlobalOffset,
                                 SpecId::GlobalOffset, 3, 0));
  case WorkgroupSize:
  case EnqueuedWorkgroupSize:
    return getWorkgroupSize();
  case GlobalSize: {
    Value *Groups = get(NumWorkgroups);
    return B.CreateMul(Groups, get(WorkgroupSize));
  }
  case WorkDim:
    return specialize(Clspv::SpecConstantWorkDim, SpecId::WorkDim, 1, 3)
        .front();
  case GlobalLinearId:
    return getLinearId();
  case SubgroupSize:
    return getSubgroupSize();
  case SubgroupMaxSize:
    return read(SubgroupSize, 1);
  case NumEnqueuedSubgroups:
    return read(NumSubgroups, 1);
  case LocalInvocationIndex:
  case NumSubgroups:
  case SubgroupId:
  case SubgroupLocalInvocationId:
    return read(Which, 1);
  case SubgroupEqMask:
  case SubgroupGeMask:
  case SubgroupGtMask:
  case SubgroupLeMask:
  case SubgroupLtMask:
    return read(Which, 4);
  default:
    return nullptr;
  }
}

/// A function may take the variable's address, so it gets a copy, which SROA
/// removes.
static void replaceBuiltIn(ModuleInterface &Interface, GlobalVariable &Variable,
                           const EnumerantInfo &Info) {
  Type *Ty = Variable.getValueType();
  replaceInEachFunction(
      Variable, [&](IRBuilder<> &B, Instruction &User) -> Value * {
        AllocaInst *Copy = B.CreateAlloca(Ty);
        Value *Computed = WorkItem(Interface, B).get(Info.Value);
        if (Computed && Ty->isIntOrIntVectorTy() &&
            getNumParts(Ty) == getNumParts(Computed->getType()))
          B.CreateStore(B.CreateZExtOrTrunc(Computed, Ty), Copy);
        else
          reportError(User,
                      formatv("Vulkan has no built-in variable {0} of type {1}",
                              Info.Name, *Ty));
        return B.CreateAddrSpaceCast(Copy, Variable.getType());
      });
}

void SPIRV::lowerWorkItems(ModuleInterface &Interface) {
  getSpecConstants(Interface, Clspv::SpecConstantWorkgroupSize,
                   SpecId::WorkgroupSize, 3, 1);
  createVariable(
      Interface.M,
      FixedVectorType::get(Type::getInt32Ty(Interface.M.getContext()), 3),
      AddressSpace::Specialization, WorkgroupSizeName);
  SmallVector<std::pair<GlobalVariable *, const EnumerantInfo *>> Found;
  for (GlobalVariable &Variable : Interface.M.globals())
    if (const EnumerantInfo *Info = getBuiltIn(Variable))
      Found.emplace_back(&Variable, Info);
  // The shader's own variables take these names.
  for (auto [Variable, Info] : Found)
    Variable->setName("");
  for (auto [Variable, Info] : Found) {
    replaceBuiltIn(Interface, *Variable, *Info);
    eraseGlobal(*Variable);
  }
}
