//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Vulkan/SPIRVWorkgroups.h"
#include "Mapping/SPIRVInstructionCall.h"
#include "Mapping/SPIRVShader.h"
#include "Mapping/SPIRVTypeMapper.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// How many values a work-group passes through local memory at a time.
static constexpr unsigned RoundLength = 64;

namespace {

class Collective {
public:
  explicit Collective(CallInst &Call)
      : Call(Call), M(*Call.getModule()), B(&Call) {}

  Value *lower(StringRef Name);

private:
  Value *operand(unsigned I) const { return Call.getArgOperand(I); }
  void wait();
  Value *getIndex() {
    return B.CreateTrunc(loadBuiltIn(B, "LocalInvocationIndex", B.getInt64Ty()),
                         B.getInt32Ty());
  }
  Value *getSizes() {
    return loadBuiltIn(B, "WorkgroupSize",
                       FixedVectorType::get(B.getInt64Ty(), 3));
  }
  Value *getCount() {
    return B.CreateTrunc(B.CreateMulReduce(getSizes()), B.getInt32Ty());
  }
  Value *getSlot(Type *Ty, Value *Index);
  void buildIf(Value *Condition, function_ref<void()> Body);
  void buildLoop(Value *Start, Value *End, Value *Step,
                 function_ref<void(Value *)> Body);
  Value *broadcast();
  Value *combine(RecurKind Kind, Word Operation, Value *Own);
  void copy();

  CallInst &Call;
  Module &M;
  IRBuilder<> B;
};

} // namespace

void Collective::wait() {
  Value *Group = B.getInt32(Scope::Workgroup);
  createInstructionCall(
      B, "ControlBarrier", B.getVoidTy(),
      {Group, Group,
       B.getInt32(getShaderSemantics(AllMemory, Scope::Workgroup))});
}

void Collective::buildIf(Value *Condition, function_ref<void()> Body) {
  Instruction *Next = &*B.GetInsertPoint();
  B.SetInsertPoint(SplitBlockAndInsertIfThen(Condition, Next->getIterator(),
                                             /*Unreachable=*/false));
  Body();
  B.SetInsertPoint(Next);
}

void Collective::buildLoop(Value *Start, Value *End, Value *Step,
                           function_ref<void(Value *)> Body) {
  buildIf(B.CreateICmpULT(Start, End), [&] {
    Value *Last = B.CreateUDiv(B.CreateAdd(End, B.CreateNot(Start)), Step);
    Value *Count = B.CreateAdd(Last, ConstantInt::get(Last->getType(), 1));
    auto [Inside, Turn] =
        SplitBlockAndInsertSimpleForLoop(Count, B.GetInsertPoint());
    B.SetInsertPoint(Inside);
    Body(B.CreateAdd(Start, B.CreateMul(Turn, Step)));
  });
}

Value *Collective::getSlot(Type *Ty, Value *Index) {
  std::string Name = formatv("spirv.exchange.{0}", *Ty);
  Type *Slots = ArrayType::get(Ty, RoundLength);
  Constant *Variable = M.getOrInsertGlobal(Name, Slots, [&] {
    return new GlobalVariable(M, Slots, /*isConstant=*/false,
                              GlobalValue::InternalLinkage,
                              PoisonValue::get(Slots), Name, nullptr,
                              GlobalValue::NotThreadLocal, AddressSpace::Local);
  });
  return B.CreateGEP(Ty, Variable, Index);
}

Value *Collective::broadcast() {
  Value *Source = operand(2);
  if (unsigned Dimensions = getNumParts(Source->getType())) {
    Value *Ids = Source, *Sizes = getSizes();
    Source = B.getInt64(0);
    for (uint64_t Lane : reverse(seq(Dimensions))) {
      Source = B.CreateMul(Source, B.CreateExtractElement(Sizes, Lane));
      Source =
          B.CreateAdd(Source, B.CreateZExt(B.CreateExtractElement(Ids, Lane),
                                           B.getInt64Ty()));
    }
  }
  Source = B.CreateZExtOrTrunc(Source, B.getInt32Ty());
  Value *Slot = getSlot(Call.getType(), B.getInt32(0));
  buildIf(B.CreateICmpEQ(getIndex(), Source),
          [&] { B.CreateStore(operand(1), Slot); });
  wait();
  Value *Result = B.CreateLoad(Call.getType(), Slot);
  wait();
  return Result;
}

/// Vulkan does not say which work-items share a sub-group, so each work-item
/// adds up by itself the values that are its concern.
Value *Collective::combine(RecurKind Kind, Word Operation, Value *Own) {
  Type *Ty = Own->getType();
  BasicBlock &Entry = Call.getFunction()->front();
  Value *Total = IRBuilder<>(&Entry, Entry.begin()).CreateAlloca(Ty);
  B.CreateStore(Kind == RecurKind::FMin || Kind == RecurKind::FMax
                    ? ConstantFP::getInfinity(Ty, Kind == RecurKind::FMax)
                : Kind == RecurKind::FAdd ? ConstantFP::getZero(Ty)
                                          : getRecurrenceIdentity(Kind, Ty, {}),
                Total);
  Value *Index = getIndex(), *Count = getCount(),
        *Length = B.getInt32(RoundLength);
  Value *End =
      Operation == GroupOperation::Reduce
          ? Count
          : B.CreateAdd(Index,
                        B.getInt32(Operation == GroupOperation::InclusiveScan));

  buildLoop(B.getInt32(0), Count, Length, [&](Value *First) {
    Value *Position = B.CreateSub(Index, First);
    buildIf(B.CreateICmpULT(Position, Length),
            [&] { B.CreateStore(Own, getSlot(Ty, Position)); });
    wait();
    Value *Stop = B.CreateBinaryIntrinsic(Intrinsic::umin, End,
                                          B.CreateAdd(First, Length));
    buildLoop(First, Stop, B.getInt32(1), [&](Value *Other) {
      Value *Next = B.CreateLoad(Ty, getSlot(Ty, B.CreateSub(Other, First)));
      Value *Sum = B.CreateLoad(Ty, Total);
      B.CreateStore(
          RecurrenceDescriptor::isMinMaxRecurrenceKind(Kind)
              ? B.CreateBinaryIntrinsic(getMinMaxReductionIntrinsicOp(Kind),
                                        Sum, Next)
              : B.CreateBinOp(Instruction::BinaryOps(
                                  RecurrenceDescriptor::getOpcode(Kind)),
                              Sum, Next),
          Total);
    });
    wait();
  });
  return B.CreateLoad(Ty, Total);
}

/// The work-items share the elements out, and are done when they next wait.
void Collective::copy() {
  Type *Element = getRecordedPointee(*Call.getCalledFunction(), 1);
  if (!Element)
    Element = B.getInt8Ty();
  Value *To = operand(1), *From = operand(2), *Length = operand(3);
  bool Gathers = To->getType()->getPointerAddressSpace() == AddressSpace::Local;
  Value *First = B.CreateZExt(getIndex(), Length->getType());
  buildLoop(First, Length, B.CreateZExt(getCount(), Length->getType()),
            [&](Value *Near) {
              Value *Far = B.CreateMul(Near, operand(4));
              Value *Copied = B.CreateLoad(
                  Element, B.CreateGEP(Element, From, Gathers ? Far : Near));
              B.CreateStore(Copied,
                            B.CreateGEP(Element, To, Gathers ? Near : Far));
            });
}

Value *Collective::lower(StringRef Name) {
  if (Name == "Broadcast")
    return broadcast();
  if (Name == "All" || Name == "Any")
    return combine(Name == "All" ? RecurKind::And : RecurKind::Or,
                   GroupOperation::Reduce, operand(1));
  if (Name == "AsyncCopy" || Name == "WaitEvents") {
    Name == "AsyncCopy" ? copy() : wait();
    return PoisonValue::get(TargetExtType::get(M.getContext(), "spirv.Event"));
  }
  RecurKind Kind = StringSwitch<RecurKind>(Name)
                       .Case("IAdd", RecurKind::Add)
                       .Case("FAdd", RecurKind::FAdd)
                       .Case("IMul", RecurKind::Mul)
                       .Case("FMul", RecurKind::FMul)
                       .Case("SMin", RecurKind::SMin)
                       .Case("UMin", RecurKind::UMin)
                       .Case("FMin", RecurKind::FMin)
                       .Case("SMax", RecurKind::SMax)
                       .Case("UMax", RecurKind::UMax)
                       .Case("FMax", RecurKind::FMax)
                       .Cases({"BitwiseAnd", "LogicalAnd"}, RecurKind::And)
                       .Cases({"BitwiseOr", "LogicalOr"}, RecurKind::Or)
                       .Cases({"BitwiseXor", "LogicalXor"}, RecurKind::Xor)
                       .Default(RecurKind::None);
  return Kind == RecurKind::None
             ? nullptr
             : combine(Kind, getConstant(operand(1), GroupOperation::Reduce),
                       operand(2));
}

Value *SPIRV::lowerForWorkgroup(CallInst &Call, StringRef Name) {
  return Collective(Call).lower(Name);
}
