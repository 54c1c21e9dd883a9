//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Expands HLSL's intrinsic functions, most of them to one instruction of
/// GLSL.std.450. Those that a kernel may use too, such as the thread's ID, are
/// left to spirv-lower-builtins. One scan.
///
//===----------------------------------------------------------------------===//

#include "Transforms/Input/HLSL/SPIRVShaderIntrinsics.h"
#include "Mapping/SPIRVInstructionCall.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVEnvironment.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Utils/SPIRVLanes.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsSPIRV.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
struct Site {
  Value *operator[](unsigned Index) const { return Operands[Index]; }
  /// Calls the row's instruction.
  Value *emit(Type *Result, ArrayRef<Value *> Operands) const {
    return createInstructionCall(B, Name, Result, Operands);
  }

  CallInst &Call;
  IRBuilder<> &B;
  const Environment &Env;
  StringRef Name;
  Type *Ty;
  SmallVector<Value *, 3> Operands;
};
} // namespace

static Value *expandWhole(const Site &S) { return S.emit(S.Ty, S.Operands); }

static Value *expandByLane(const Site &S) {
  return createLanewiseCall(S.B, S.Name, S.Ty, S.Operands);
}

static Value *expandUnlessDouble(const Site &S) {
  return S.Ty->getScalarType()->isDoubleTy() ? nullptr : expandByLane(S);
}

static Value *expandSaturate(const Site &S) {
  return createLanewiseCall(
      S.B, S.Name, S.Ty,
      {S[0], ConstantFP::get(S.Ty, 0), ConstantFP::get(S.Ty, 1)});
}

static Value *expandRefract(const Site &S) {
  return S.emit(S.Ty,
                {S[0], S[1], S.B.CreateFPCast(S[2], S.Ty->getScalarType())});
}

/// The optimiser makes this of pow with a whole exponent.
static Value *expandWholePower(const Site &S) {
  const auto *Known = dyn_cast<ConstantInt>(S[1]);
  if (!Known)
    return nullptr;
  Value *One = ConstantFP::get(S.Ty, 1), *Product = nullptr, *Square = S[0];
  for (APInt Rest = Known->getValue().abs(); !Rest.isZero();
       Rest.lshrInPlace(1)) {
    if (Rest[0])
      Product = Product ? S.B.CreateFMul(Product, Square) : Square;
    if (Rest.ugt(1))
      Square = S.B.CreateFMul(Square, Square);
  }
  return !Product              ? One
         : Known->isNegative() ? S.B.CreateFDiv(One, Product)
                               : Product;
}

static Value *expandLoadExponent(const Site &S) {
  return S[1]->getType()->isIntOrIntVectorTy(32) ? expandByLane(S) : nullptr;
}

static Value *expandSign(const Site &S) {
  Type *From = S[0]->getType();
  if (From->isFPOrFPVectorTy())
    return S.B.CreateFPToSI(createLanewiseCall(S.B, "glsl_FSign", From, S[0]),
                            S.Ty);
  return S.B.CreateSExtOrTrunc(
      createLanewiseCall(S.B, "glsl_SSign", From, S[0]), S.Ty);
}

static Value *expandAnyAll(const Site &S) {
  Value *Zero = Constant::getNullValue(S[0]->getType());
  Value *IsSet =
      S[0]->getType()->isFPOrFPVectorTy()      ? S.B.CreateFCmpUNE(S[0], Zero)
      : S[0]->getType()->isIntOrIntVectorTy(1) ? S[0]
                                               : S.B.CreateICmpNE(S[0], Zero);
  return IsSet->getType()->isVectorTy() ? S.emit(S.Ty, IsSet) : IsSet;
}

static Value *expandFloatDot(const Site &S) {
  return S[0]->getType()->isVectorTy() ? expandWhole(S)
                                       : S.B.CreateFMul(S[0], S[1]);
}

static Value *expandIntegerDot(const Site &S) {
  Value *Products = S.B.CreateMul(S[0], S[1]);
  return Products->getType()->isVectorTy() ? S.B.CreateAddReduce(Products)
                                           : Products;
}

/// The sum comes first, and then the two words of four bytes.
static Value *expandPackedDot(const Site &S) {
  IRBuilder<> &B = S.B;
  if (S.Env.isAtLeast(1, 6))
    return B.CreateAdd(
        S[0],
        S.emit(S.Ty,
               {S[1], S[2],
                B.getInt32(PackedVectorFormat::PackedVectorFormat4x8Bit)}));
  Value *Sum = S[0];
  for (unsigned Bit : {0, 8, 16, 24}) {
    auto Get = [&](Value *Bytes) {
      return createInstructionCall(
          B, S.Name == "SDot" ? "BitFieldSExtract" : "BitFieldUExtract", S.Ty,
          {Bytes, B.getInt32(Bit), B.getInt32(8)});
    };
    Value *Left = Get(S[1]);
    Sum = B.CreateAdd(Sum, B.CreateMul(Left, Get(S[2])));
  }
  return Sum;
}

/// The instructions are for 32 bits alone, and give -1 if there is no such bit.
static Value *expandFirstBit(const Site &S) {
  IRBuilder<> &B = S.B;
  Value *Bits = S[0];
  bool IsSigned = S.Name == "glsl_FindSMsb";
  if (Bits->getType()->getScalarSizeInBits() <= 32)
    return createLanewiseCall(B, S.Name, S.Ty,
                              B.CreateIntCast(Bits, S.Ty, IsSigned));
  if (IsSigned)
    Bits = B.CreateXor(Bits, B.CreateAShr(Bits, 63));
  bool IsLowest = S.Name == "glsl_FindILsb";
  auto Find = [&](Value *Half) {
    return createLanewiseCall(B, IsLowest ? S.Name : "glsl_FindUMsb", S.Ty,
                              B.CreateTrunc(Half, S.Ty));
  };
  Value *Lower = Find(Bits),
        *Upper = B.CreateOr(Find(B.CreateLShr(Bits, 32)), 32);
  // As an unsigned number -1 is the largest, and as a signed one the least.
  return B.CreateBinaryIntrinsic(IsLowest ? Intrinsic::umin : Intrinsic::smax,
                                 Lower, Upper);
}

/// The row has the instruction for floats, and after it that for integers.
static Value *expandReduction(const Site &S) {
  auto [ForFloats, ForIntegers] = S.Name.split(' ');
  return createLanewiseCall(
      S.B,
      "GroupNonUniform" + (S.Ty->isFPOrFPVectorTy() ? ForFloats : ForIntegers),
      S.Ty,
      {S.B.getInt32(Scope::Subgroup), S.B.getInt32(GroupOperation::Reduce),
       S[0]});
}

static Value *expandReadLane(const Site &S) {
  return createLanewiseCall(S.B, S.Name, S.Ty,
                            {S.B.getInt32(Scope::Subgroup), S[0], S[1]});
}

static Value *expandCountBits(const Site &S) {
  Value *Wave = S.B.getInt32(Scope::Subgroup);
  Value *Ballot =
      createInstructionCall(S.B, "GroupNonUniformBallot",
                            FixedVectorType::get(S.Ty, 4), {Wave, S[0]});
  return S.emit(S.Ty, {Wave, S.B.getInt32(GroupOperation::Reduce), Ballot});
}

/// In HLSL the thread goes on, for the derivatives of its neighbours. Older
/// devices can only end it.
static Value *expandDiscard(const Site &S) {
  if (S.Env.isAtLeast(1, 6) ||
      S.Env.allows(Extension::SPV_EXT_demote_to_helper_invocation))
    return S.emit(S.Ty, {});
  // The instruction ends its block, which is simplest in a function of its own.
  Module &M = *S.Call.getModule();
  auto *Kill =
      cast<Function>(M.getOrInsertFunction("spirv.kill", S.Ty).getCallee());
  if (Kill->isDeclaration()) {
    Kill->setLinkage(GlobalValue::InternalLinkage);
    IRBuilder<> B(BasicBlock::Create(M.getContext(), "", Kill));
    createInstructionCall(B, "Kill", S.Ty, {});
    B.CreateUnreachable();
  }
  return S.B.CreateCall(Kill);
}

static Value *expandUnchanged(const Site &S) { return S[0]; }

static constexpr struct {
  Intrinsic::ID ID;
  Value *(*Expand)(const Site &);
  StringLiteral Name = "";
} Table[] = {
    // clang-format off
    {Intrinsic::spv_cross, expandWhole, "glsl_Cross"},
    {Intrinsic::spv_distance, expandWhole, "glsl_Distance"},
    {Intrinsic::spv_faceforward, expandWhole, "glsl_FaceForward"},
    {Intrinsic::spv_length, expandWhole, "glsl_Length"},
    {Intrinsic::spv_normalize, expandWhole, "glsl_Normalize"},
    {Intrinsic::spv_reflect, expandWhole, "glsl_Reflect"},
    {Intrinsic::spv_refract, expandRefract, "glsl_Refract"},
    {Intrinsic::spv_unpackhalf2x16, expandWhole, "glsl_UnpackHalf2x16"},
    {Intrinsic::spv_degrees, expandUnlessDouble, "glsl_Degrees"},
    {Intrinsic::spv_radians, expandUnlessDouble, "glsl_Radians"},
    {Intrinsic::pow, expandUnlessDouble, "glsl_Pow"},
    {Intrinsic::powi, expandWholePower},
    {Intrinsic::ldexp, expandLoadExponent, "glsl_Ldexp"},
    {Intrinsic::spv_frac, expandByLane, "glsl_Fract"},
    {Intrinsic::spv_isinf, expandByLane, "IsInf"},
    {Intrinsic::spv_isnan, expandByLane, "IsNan"},
    {Intrinsic::spv_lerp, expandByLane, "glsl_FMix"},
    {Intrinsic::spv_rsqrt, expandByLane, "glsl_InverseSqrt"},
    {Intrinsic::spv_smoothstep, expandByLane, "glsl_SmoothStep"},
    {Intrinsic::spv_step, expandByLane, "glsl_Step"},
    {Intrinsic::spv_nclamp, expandByLane, "glsl_NClamp"},
    {Intrinsic::spv_sclamp, expandByLane, "glsl_SClamp"},
    {Intrinsic::spv_uclamp, expandByLane, "glsl_UClamp"},
    {Intrinsic::spv_saturate, expandSaturate, "glsl_NClamp"},
    {Intrinsic::spv_sign, expandSign},
    {Intrinsic::spv_all, expandAnyAll, "All"},
    {Intrinsic::spv_any, expandAnyAll, "Any"},
    {Intrinsic::spv_fdot, expandFloatDot, "Dot"},
    {Intrinsic::spv_sdot, expandIntegerDot},
    {Intrinsic::spv_udot, expandIntegerDot},
    {Intrinsic::spv_dot4add_i8packed, expandPackedDot, "SDot"},
    {Intrinsic::spv_dot4add_u8packed, expandPackedDot, "UDot"},
    {Intrinsic::spv_firstbitlow, expandFirstBit, "glsl_FindILsb"},
    {Intrinsic::spv_firstbitshigh, expandFirstBit, "glsl_FindSMsb"},
    {Intrinsic::spv_firstbituhigh, expandFirstBit, "glsl_FindUMsb"},
    {Intrinsic::spv_wave_reduce_sum, expandReduction, "FAdd IAdd"},
    {Intrinsic::spv_wave_reduce_max, expandReduction, "FMax SMax"},
    {Intrinsic::spv_wave_reduce_min, expandReduction, "FMin SMin"},
    {Intrinsic::spv_wave_reduce_umax, expandReduction, "FMax UMax"},
    {Intrinsic::spv_wave_reduce_umin, expandReduction, "FMin UMin"},
    {Intrinsic::spv_wave_readlane, expandReadLane, "GroupNonUniformShuffle"},
    {Intrinsic::spv_wave_active_countbits, expandCountBits, "GroupNonUniformBallotBitCount"},
    {Intrinsic::spv_discard, expandDiscard, "DemoteToHelperInvocation"},
    {Intrinsic::spv_resource_nonuniformindex, expandUnchanged},
    // clang-format on
};

/// The instructions take only floats of 32 bits.
Value *SPIRV::expandDerivative(IntrinsicInst &Call) {
  static constexpr std::pair<Intrinsic::ID, StringLiteral> Names[] = {
      {Intrinsic::spv_ddx, "DPdx"},
      {Intrinsic::spv_ddy, "DPdy"},
      {Intrinsic::spv_ddx_coarse, "DPdxCoarse"},
      {Intrinsic::spv_ddy_coarse, "DPdyCoarse"},
      {Intrinsic::spv_ddx_fine, "DPdxFine"},
      {Intrinsic::spv_ddy_fine, "DPdyFine"},
      {Intrinsic::spv_fwidth, "Fwidth"},
  };
  const auto *Row = find_if(
      Names, [&](auto &Each) { return Each.first == Call.getIntrinsicID(); });
  if (Row == std::end(Names))
    return nullptr;
  IRBuilder<> B(&Call);
  Type *Float = Call.getType()->getWithNewType(B.getFloatTy());
  return B.CreateFPCast(
      createLanewiseCall(B, Row->second, Float,
                         B.CreateFPCast(Call.getArgOperand(0), Float)),
      Call.getType());
}

/// Null if \p I stays.
static Value *expand(Instruction &I, const Environment &Env) {
  IRBuilder<> B(&I);
  if (isa<FPMathOperator>(I))
    B.setFastMathFlags(I.getFastMathFlags());
  if (I.getOpcode() == Instruction::FRem)
    return createLanewiseCall(B, "FRem", I.getType(),
                              {I.getOperand(0), I.getOperand(1)});
  auto *Call = dyn_cast<CallInst>(&I);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  if (!Callee)
    return nullptr;
  if (Callee->getName() == "__hlsl_wave_get_lane_index" &&
      I.getType()->isIntegerTy(32))
    return loadBuiltIn(B, "SubgroupLocalInvocationId", I.getType());
  if (isa<IntrinsicInst>(Call))
    if (Value *Derivative = expandDerivative(*cast<IntrinsicInst>(Call)))
      return Derivative;
  const auto *Row = find_if(
      Table, [&](auto &Each) { return Each.ID == Callee->getIntrinsicID(); });
  if (Row == std::end(Table))
    return nullptr;
  // SPIR-V has no vectors of one lane.
  auto Unwrap = [](Type *Ty) {
    return getNumParts(Ty) == 1 ? getPart(Ty, 0) : Ty;
  };
  Site Own{*Call, B, Env, Row->Name, Unwrap(I.getType()), {}};
  for (Value *Operand : Call->args())
    Own.Operands.push_back(
        B.CreateBitCast(Operand, Unwrap(Operand->getType())));
  Value *Result = Row->Expand(Own);
  return Result ? B.CreateBitCast(Result, I.getType()) : nullptr;
}

void SPIRV::lowerShaderIntrinsics(Module &M, const Environment &Env) {
  for (Function &F : M)
    for (Instruction *I : to_vector(make_pointer_range(instructions(F))))
      if (Value *Result = expand(*I, Env))
        replaceAndErase(*I, Result);
}
