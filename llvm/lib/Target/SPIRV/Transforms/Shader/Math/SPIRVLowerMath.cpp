//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Replaces the arithmetic that only OpenCL has: OpenCL.std but for printf, the
/// numeric instructions of the Kernel capability, and the IR that the Legalizer
/// would turn into those. This is done in IR because most of the replacements
/// are calls of a library, which must be linked. One scan.
///
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVSignature.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Legalize/SPIRVIntrinsics.h"
#include "Transforms/Shader/Math/SPIRVMathCall.h"
#include "Transforms/Shader/Math/SPIRVMathLibrary.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The name of \p I in the tables, if it is plain IR that must be replaced.
static StringRef getTableName(const Instruction &I) {
  if (isa<FPTruncInst>(I) &&
      skipsFloat(I.getOperand(0)->getType(), I.getType()))
    return "FConvert";
  if (I.getOpcode() == Instruction::FRem)
    return "fmod";
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (!Call)
    return "";
  using ID = Intrinsic::IndependentIntrinsics;
  static constexpr ID Namesakes[] = {
      ID::acos, ID::asin,   ID::atan,  ID::atan2, ID::cos,   ID::cosh,
      ID::exp,  ID::exp2,   ID::exp10, ID::fma,   ID::frexp, ID::ldexp,
      ID::log,  ID::log2,   ID::log10, ID::modf,  ID::pow,   ID::round,
      ID::sin,  ID::sincos, ID::sinh,  ID::tan,   ID::tanh};
  Intrinsic::ID Given = Call->getIntrinsicID();
  if (is_contained(Namesakes, Given))
    return Intrinsic::getBaseName(Given).drop_front(strlen("llvm."));
  return Given == Intrinsic::powi ? "pown" : "";
}

/// The name that \p Instruction has in the tables, if they have it.
static StringRef getTableName(const InstructionCall &Instruction) {
  StringRef Name = Instruction.Info->Name;
  if (Instruction.IsExtended)
    return Instruction.Set == OpenCLStdName ? Name : "";
  return Name == "OpFRem" ? "fmod" : Name.drop_front(strlen("Op"));
}

/// Whether rewriting \p Call may give something that this pass must replace.
static bool hidesLibraryCall(const IntrinsicInst &Call) {
  return isa<ConstrainedFPIntrinsic>(Call) ||
         is_contained({Intrinsic::lround, Intrinsic::llround,
                       Intrinsic::sincospi, Intrinsic::convert_to_fp16},
                      Call.getIntrinsicID());
}

/// Whether \p Call is of an instruction that works lane by lane, on too many.
static bool isTooWide(const CallInst &Call,
                      const InstructionCall &Instruction) {
  uint64_t Lanes = getNumParts(Call.getType());
  return Call.getType()->isVectorTy() && Lanes > MaxVulkanLanes &&
         (Instruction.IsExtended ||
          is_contained({InstructionClass::Arithmetic, InstructionClass::Bit,
                        InstructionClass::Relational_and_Logical},
                       Instruction.Info->Class)) &&
         all_of(Call.args(), [&](const Value *Operand) {
           return getNumParts(Operand->getType()) == Lanes;
         });
}

namespace {

class MathLowering {
public:
  MathLowering(Module &M, const Environment &Env) : Library(M), Env(Env) {}

  void lower(Instruction &I);
  void finish() { Library.link(); }

private:
  /// Each returns what takes the place of the instruction, or null if it stays.
  Value *expand(Instruction &I);
  Value *expandAs(StringRef Name, Instruction &I,
                  const InstructionCall &Modifiers = {});
  Value *expandCall(CallInst &Call, const InstructionCall &Instruction);
  Value *rewriteAndLower(IntrinsicInst &Call);

  MathLibrary Library;
  const Environment &Env;
};

} // namespace

Value *MathLowering::expandAs(StringRef Name, Instruction &I,
                              const InstructionCall &Modifiers) {
  IRBuilder<> B(&I);
  MathCall Options{B, Library, Env};
  Options.IsApproximate = isa<FPMathOperator>(I) && I.hasApproxFunc();
  Options.Saturates = Modifiers.Saturates;
  Options.Rounding = Modifiers.Rounding;
  auto *Call = dyn_cast<CallInst>(&I);
  return Options.expand(
      Name, I.getType(),
      SmallVector<Value *, 4>(Call ? Call->args() : I.operands()));
}

Value *MathLowering::expandCall(CallInst &Call,
                                const InstructionCall &Instruction) {
  StringRef Symbol = Call.getCalledFunction()->getName();
  StringRef Name = getTableName(Instruction);
  // HLSL's remainder is no more exact than the instruction.
  if (Env.IsHLSL && !Instruction.IsExtended &&
      Instruction.Info->Opcode == Op::FRem)
    return nullptr;
  if (const MathFunction *Row = findMathFunction(Name)) {
    Value *Result = fitsSignature(Row->Signature, *Call.getFunctionType())
                        ? expandAs(Name, Call, Instruction)
                        : nullptr;
    if (!Result)
      reportError(Call, "the call of '" + Symbol +
                            "' does not fit the operands of " +
                            Instruction.Info->Name);
    return Result;
  }
  if (!isTooWide(Call, Instruction))
    return nullptr;
  IRBuilder<> B(&Call);
  return createLanewiseCall(
      B, Symbol.drop_front(InstructionPrefix.size()).split('.').first,
      Call.getType(), SmallVector<Value *, 4>(Call.args()));
}

Value *MathLowering::rewriteAndLower(IntrinsicInst &Call) {
  Instruction *Before = Call.getPrevNode();
  WeakTrackingVH Result = rewriteArithmeticIntrinsic(Call, Env);
  BasicBlock::iterator First =
      Before ? std::next(Before->getIterator()) : Call.getParent()->begin();
  for (Instruction &New :
       make_early_inc_range(make_range(First, Call.getIterator())))
    lower(New);
  return Result;
}

Value *MathLowering::expand(Instruction &I) {
  if (StringRef Name = getTableName(I); !Name.empty())
    return expandAs(Name, I);
  if (auto *Call = dyn_cast<IntrinsicInst>(&I))
    return hidesLibraryCall(*Call) ? rewriteAndLower(*Call) : nullptr;
  std::optional<InstructionCall> Instruction = matchCall(I);
  return Instruction ? expandCall(cast<CallInst>(I), *Instruction) : nullptr;
}

void MathLowering::lower(Instruction &I) {
  if (Value *Result = expand(I))
    replaceAndErase(I, Result);
}

void SPIRV::lowerMath(Module &M, const Environment &Env) {
  MathLowering Lowering(M, Env);
  for (Function &F : M)
    for (Instruction &I : make_early_inc_range(instructions(F)))
      Lowering.lower(I);
  Lowering.finish();
}
