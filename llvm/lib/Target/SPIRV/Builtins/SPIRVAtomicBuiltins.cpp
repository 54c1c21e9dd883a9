//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The atomics of OpenCL 1.x and of C11, as IR's own atomic instructions. An
/// order or a scope that is not a constant is taken to be the strongest.
///
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVBuiltins.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool isC11(const BuiltinCall &Call) {
  // The older ones are atomic_ or atom_ and one short word.
  StringRef Operation = Call.Name.split('_').second;
  return Operation.contains('_') ||
         is_contained({"exchange", "load", "store"}, Operation);
}

static AtomicOrdering getOrdering(const BuiltinCall &Call, unsigned Index) {
  if (!isC11(Call))
    return AtomicOrdering::Monotonic;
  static constexpr AtomicOrdering Orders[] = {
      AtomicOrdering::Monotonic,      AtomicOrdering::Acquire,
      AtomicOrdering::Acquire,        AtomicOrdering::Release,
      AtomicOrdering::AcquireRelease, AtomicOrdering::SequentiallyConsistent};
  auto *Given =
      Index < Call.size() ? dyn_cast<ConstantInt>(Call[Index]) : nullptr;
  return Given ? Orders[Given->getLimitedValue(std::size(Orders) - 1)]
               : AtomicOrdering::SequentiallyConsistent;
}

/// The ordering for an access that only reads or only writes, and so can have
/// only the half \p Possible of AcquireRelease.
static AtomicOrdering getOrdering(const BuiltinCall &Call, unsigned Index,
                                  AtomicOrdering Possible) {
  AtomicOrdering Given = getOrdering(Call, Index);
  return Given == AtomicOrdering::Monotonic || Given == Possible
             ? Given
             : AtomicOrdering::SequentiallyConsistent;
}

static SyncScope::ID getScope(const BuiltinCall &Call, unsigned Index) {
  // By memory_scope. The system's scope has no name.
  static constexpr StringLiteral Names[] = {"singlethread", "workgroup",
                                            "device", "", "subgroup"};
  StringRef Name = "device";
  if (Index < Call.size()) {
    auto *Given = dyn_cast<ConstantInt>(Call[Index]);
    Name = Given && Given->getZExtValue() < std::size(Names)
               ? StringRef(Names[Given->getZExtValue()])
               : "";
  }
  return Call.B.getContext().getOrInsertSyncScopeID(Name);
}

static AtomicRMWInst::BinOp getOperation(const BuiltinCall &Call) {
  StringRef Name = Call.Name;
  Name.consume_back("_explicit");
  using RMW = AtomicRMWInst;
  bool IsFloat = Call.getType()->isFloatingPointTy(),
       IsUnsigned = Call.isUnsigned(0);
  return StringSwitch<RMW::BinOp>(Name.rsplit('_').second)
      .Cases({"xchg", "exchange"}, RMW::Xchg)
      .Cases({"add", "inc"}, IsFloat ? RMW::FAdd : RMW::Add)
      .Cases({"sub", "dec"}, IsFloat ? RMW::FSub : RMW::Sub)
      .Case("min", IsFloat      ? RMW::FMin
                   : IsUnsigned ? RMW::UMin
                                : RMW::Min)
      .Case("max", IsFloat      ? RMW::FMax
                   : IsUnsigned ? RMW::UMax
                                : RMW::Max)
      .Case("and", IsFloat ? RMW::BAD_BINOP : RMW::And)
      .Case("or", IsFloat ? RMW::BAD_BINOP : RMW::Or)
      .Case("xor", IsFloat ? RMW::BAD_BINOP : RMW::Xor)
      .Default(RMW::BAD_BINOP);
}

Value *SPIRV::expandAtomicUpdate(BuiltinCall &Call) {
  AtomicRMWInst::BinOp Operation = getOperation(Call);
  if (Operation == AtomicRMWInst::BAD_BINOP || Call.getType()->isVectorTy())
    return nullptr;
  Value *Operand =
      Call.size() > 1 ? Call[1] : ConstantInt::get(Call.getType(), 1);
  return Call.B.CreateAtomicRMW(Operation, Call[0], Operand, MaybeAlign(),
                                getOrdering(Call, 2), getScope(Call, 3));
}

static Value *storeAtomically(BuiltinCall &Call, Value *Stored,
                              unsigned Order) {
  StoreInst *Store = Call.B.CreateStore(Stored, Call[0]);
  Store->setAtomic(getOrdering(Call, Order, AtomicOrdering::Release),
                   getScope(Call, Order + 1));
  return Store;
}

Value *SPIRV::expandAtomicLoadStore(BuiltinCall &Call) {
  if (Call.Name == "atomic_init")
    return Call.B.CreateStore(Call[1], Call[0]);
  if (Call.getType()->isVoidTy())
    return storeAtomically(Call, Call[1], 2);
  LoadInst *Load = Call.B.CreateLoad(Call.getType(), Call[0]);
  Load->setAtomic(getOrdering(Call, 1, AtomicOrdering::Acquire),
                  getScope(Call, 2));
  return Load;
}

Value *SPIRV::expandCompareExchange(BuiltinCall &Call) {
  IRBuilder<> &B = Call.B;
  Type *Bits = B.getIntNTy(Call[2]->getType()->getPrimitiveSizeInBits());
  Value *Expected = isC11(Call) ? B.CreateLoad(Bits, Call[1]) : Call[1];
  Value *Pair = B.CreateAtomicCmpXchg(
      Call[0], Expected, B.CreateBitCast(Call[2], Bits), MaybeAlign(),
      getOrdering(Call, 3), getOrdering(Call, 4, AtomicOrdering::Acquire),
      getScope(Call, 5));
  Value *Found = B.CreateExtractValue(Pair, 0);
  if (!isC11(Call))
    return Found;

  Value *Succeeded = B.CreateExtractValue(Pair, 1);
  Value *Result = B.CreateZExt(Succeeded, Call.getType());
  B.SetInsertPoint(SplitBlockAndInsertIfElse(Succeeded, Call.Call.getIterator(),
                                             /*Unreachable=*/false));
  B.CreateStore(Found, Call[1]);
  return Result;
}

Value *SPIRV::expandAtomicFlag(BuiltinCall &Call) {
  IRBuilder<> &B = Call.B;
  if (Call.getType()->isVoidTy())
    return storeAtomically(Call, B.getInt32(0), 1);
  Value *Old =
      B.CreateAtomicRMW(AtomicRMWInst::Xchg, Call[0], B.getInt32(1),
                        MaybeAlign(), getOrdering(Call, 1), getScope(Call, 2));
  return B.CreateZExt(B.CreateIsNotNull(Old), Call.getType());
}
