//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Sorts every intrinsic into one of four: the Legalizer handles it, it is a
/// hint and goes, it is rewritten here, or it is refused by name. One scan.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVInstructionCall.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVEnvironment.h"
#include "Transforms/SPIRVTransforms.h"
#include "llvm/Analysis/MemoryBuiltins.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool isHandledLater(Intrinsic::ID Given) {
  using ID = Intrinsic::IndependentIntrinsics;
  // clang-format off
  static constexpr ID Handled[] = {
      ID::abs, ID::smax, ID::smin, ID::umax, ID::umin, ID::scmp, ID::ucmp,
      ID::bswap, ID::bitreverse, ID::ctlz, ID::cttz, ID::ctpop, ID::ptrmask,
      ID::sadd_with_overflow, ID::uadd_with_overflow, ID::ssub_with_overflow,
      ID::usub_with_overflow, ID::smul_with_overflow, ID::umul_with_overflow,
      ID::sadd_sat, ID::uadd_sat, ID::ssub_sat, ID::usub_sat, ID::sshl_sat,
      ID::ushl_sat, ID::fma, ID::fabs, ID::copysign, ID::canonicalize,
      ID::is_fpclass, ID::minnum, ID::maxnum, ID::minimum, ID::maximum,
      ID::minimumnum, ID::maximumnum, ID::floor, ID::ceil, ID::trunc, ID::rint,
      ID::nearbyint, ID::round, ID::roundeven, ID::sqrt, ID::pow, ID::powi,
      ID::ldexp, ID::frexp, ID::modf, ID::exp, ID::exp2, ID::exp10, ID::log,
      ID::log2, ID::log10, ID::sin, ID::cos, ID::tan, ID::sincos, ID::asin,
      ID::acos, ID::atan, ID::atan2, ID::sinh, ID::cosh, ID::tanh,
      ID::vector_reduce_add, ID::vector_reduce_mul, ID::vector_reduce_and,
      ID::vector_reduce_or, ID::vector_reduce_xor, ID::vector_reduce_smax,
      ID::vector_reduce_smin, ID::vector_reduce_umax, ID::vector_reduce_umin,
      ID::vector_reduce_fadd, ID::vector_reduce_fmul, ID::vector_reduce_fmax,
      ID::vector_reduce_fmin, ID::vector_reduce_fmaximum,
      ID::vector_reduce_fminimum, ID::masked_load, ID::masked_store,
      ID::masked_gather, ID::masked_scatter, ID::masked_expandload,
      ID::masked_compressstore};
  // clang-format on
  return is_contained(Handled, Given);
}

/// Compares with the limits first, as an ordinary conversion may not overflow.
static Value *convertSaturating(IRBuilder<> &B, Value *Source, Type *Ty,
                                bool IsSigned) {
  unsigned Bits = Ty->getScalarSizeInBits();
  APInt Min =
      IsSigned ? APInt::getSignedMinValue(Bits) : APInt::getMinValue(Bits);
  APInt Max =
      IsSigned ? APInt::getSignedMaxValue(Bits) : APInt::getMaxValue(Bits);
  auto AsFloat = [&](const APInt &Limit) {
    APFloat Value(Source->getType()->getScalarType()->getFltSemantics());
    Value.convertFromAPInt(Limit, IsSigned, APFloat::rmTowardZero);
    return ConstantFP::get(Source->getType(), Value);
  };
  Value *Result =
      IsSigned ? B.CreateFPToSI(Source, Ty) : B.CreateFPToUI(Source, Ty);
  Result = B.CreateSelect(B.CreateFCmpOLT(Source, AsFloat(Min)),
                          ConstantInt::get(Ty, Min), Result);
  Result = B.CreateSelect(B.CreateFCmpOGT(Source, AsFloat(Max)),
                          ConstantInt::get(Ty, Max), Result);
  return B.CreateSelect(B.CreateFCmpUNO(Source, Source),
                        Constant::getNullValue(Ty), Result);
}

/// \p Count lanes of \p Vector from \p Start on, and poison beyond its ends.
static Value *slice(IRBuilder<> &B, Value *Vector, int64_t Start,
                    unsigned Count) {
  SmallVector<int> Mask;
  for (int64_t Lane : seq<int64_t>(Start, Start + Count))
    Mask.push_back(uint64_t(Lane) < getNumParts(Vector->getType())
                       ? Lane
                       : PoisonMaskElem);
  return B.CreateShuffleVector(Vector, Mask);
}

static Value *insertVector(IRBuilder<> &B, Value *Outer, Value *Inner,
                           int64_t Start) {
  unsigned Count = getNumParts(Outer->getType());
  SmallVector<int> Mask = to_vector(seq<int>(Count));
  for (unsigned Lane : seq(getNumParts(Inner->getType())))
    Mask[Start + Lane] += Count;
  return B.CreateShuffleVector(Outer, slice(B, Inner, -Start, Count), Mask);
}

/// OpUnreachable would let the driver drop what came before, so a trap returns.
static void lowerTrap(IntrinsicInst &Call) {
  BasicBlock &Block = *Call.getParent();
  Type *Result = Call.getFunction()->getReturnType();
  changeToUnreachable(&Call);
  Block.getTerminator()->eraseFromParent();
  ReturnInst::Create(
      Block.getContext(),
      Result->isVoidTy() ? nullptr : Constant::getNullValue(Result), &Block);
}

/// The value that takes the place of \p Call, or null if there is none.
static Value *rewrite(IntrinsicInst &Call) {
  IRBuilder<> B(&Call);
  Type *Ty = Call.getType();
  auto Arg = [&](unsigned I) { return Call.getArgOperand(I); };
  auto Index = [&](unsigned I) {
    return cast<ConstantInt>(Arg(I))->getZExtValue();
  };
  switch (Call.getIntrinsicID()) {
  case Intrinsic::expect:
  case Intrinsic::expect_with_probability:
  case Intrinsic::annotation:
  case Intrinsic::ptr_annotation:
  case Intrinsic::launder_invariant_group:
  case Intrinsic::strip_invariant_group:
  case Intrinsic::ssa_copy:
  case Intrinsic::arithmetic_fence:
    return Arg(0);
  case Intrinsic::is_constant:
    return B.getInt1(isa<ConstantData>(Arg(0)));
  case Intrinsic::objectsize:
    return lowerObjectSizeCall(&Call, Call.getDataLayout(), nullptr,
                               /*MustSucceed=*/true);
  case Intrinsic::invariant_start:
  case Intrinsic::stacksave:
    return Constant::getNullValue(Ty);

  case Intrinsic::fmuladd:
    if (isNativeNumber(Ty))
      return createInstructionCall(B, "ocl_mad", Ty, {Arg(0), Arg(1), Arg(2)});
    return B.CreateFAddFMF(B.CreateFMulFMF(Arg(0), Arg(1), &Call), Arg(2),
                           &Call);
  case Intrinsic::fptosi_sat:
  case Intrinsic::fptoui_sat:
    return convertSaturating(B, Arg(0), Ty,
                             Call.getIntrinsicID() == Intrinsic::fptosi_sat);
  case Intrinsic::lround:
  case Intrinsic::llround:
    return B.CreateFPToSI(B.CreateUnaryIntrinsic(Intrinsic::round, Arg(0)), Ty);
  case Intrinsic::lrint:
  case Intrinsic::llrint:
    return B.CreateFPToSI(B.CreateUnaryIntrinsic(Intrinsic::rint, Arg(0)), Ty);
  case Intrinsic::convert_to_fp16:
    return B.CreateBitCast(B.CreateFPTrunc(Arg(0), B.getHalfTy()), Ty);
  case Intrinsic::convert_from_fp16:
    return B.CreateFPExt(B.CreateBitCast(Arg(0), B.getHalfTy()), Ty);

  case Intrinsic::vector_reverse:
    return B.CreateVectorReverse(Arg(0));
  case Intrinsic::vector_extract:
    return slice(B, Arg(0), Index(1), getNumParts(Ty));
  case Intrinsic::vector_insert:
    return insertVector(B, Arg(0), Arg(1), Index(2));
  case Intrinsic::stepvector:
    return B.CreateStepVector(Ty);
  default:
    return nullptr;
  }
}

/// llvm.a.b becomes a call of spirv.llvm_a_b, as in the stock backend.
static void importIntrinsic(IntrinsicInst &Call) {
  std::string Name = Call.getCalledFunction()->getName().str();
  replace(Name, '.', '_');
  Call.setCalledFunction(Call.getModule()->getOrInsertFunction(
      "spirv." + Name, Call.getFunctionType()));
  Call.setAttributes({});
}

static void lower(IntrinsicInst &Call, const Environment &Env) {
  if (auto *Memory = dyn_cast<MemIntrinsic>(&Call))
    return lowerMemoryIntrinsic(*Memory);

  switch (Call.getIntrinsicID()) {
  case Intrinsic::trap:
  case Intrinsic::ubsantrap:
    return lowerTrap(Call);
  case Intrinsic::fshl:
  case Intrinsic::fshr:
    // The Legalizer cannot take the remainder of so wide an amount.
    if (unsigned Bits = Call.getType()->getScalarSizeInBits();
        Bits > 64 && !isPowerOf2_32(Bits))
      Call.setArgOperand(2, IRBuilder<>(&Call).CreateURem(
                                Call.getArgOperand(2),
                                ConstantInt::get(Call.getType(), Bits)));
    return;
  case Intrinsic::assume:
    if (Env.allows(Extension::SPV_KHR_expect_assume)) {
      IRBuilder<> B(&Call);
      createInstructionCall(B, "AssumeTrueKHR", Call.getType(),
                            Call.getArgOperand(0));
    }
    break;
  case Intrinsic::debugtrap:
  case Intrinsic::donothing:
  case Intrinsic::fake_use:
  case Intrinsic::prefetch:
  case Intrinsic::stackrestore:
  case Intrinsic::codeview_annotation:
    Call.eraseFromParent();
    return;
  default:
    break;
  }

  if (Call.isAssumeLikeIntrinsic() && Call.getType()->isVoidTy()) {
    Call.eraseFromParent();
  } else if (Value *Result = rewrite(Call)) {
    Call.replaceAllUsesWith(Result);
    Call.eraseFromParent();
  } else if (!isHandledLater(Call.getIntrinsicID())) {
    StringRef Name = Call.getCalledFunction()->getName();
    if (Env.allowsUnknownIntrinsic(Name))
      return importIntrinsic(Call);
    reportError(Call, "SPIR-V has no equal of the intrinsic " + Name +
                          "; --spv-allow-unknown-intrinsics imports it");
  }
}

void SPIRV::lowerIntrinsics(Function &F, const Environment &Env) {
  // A trap takes the rest of its block with it.
  SmallVector<WeakVH> Calls;
  for (Instruction &I : instructions(F))
    if (isa<IntrinsicInst>(I))
      Calls.emplace_back(&I);
  for (Value *Call : Calls)
    if (Call)
      lower(*cast<IntrinsicInst>(Call), Env);
}
