//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emit/SPIRVExecutionModes.h"
#include "MCTargetDesc/SPIRVMCTargetDesc.h"
#include "Mapping/SPIRVKernels.h"
#include "Mapping/SPIRVMetadata.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVDiagnostics.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {

/// A mode and its literals, or else the constants that it takes as IDs. Poison
/// stands for its type.
struct Mode {
  Words Literals;
  SmallVector<Constant *, 3> Values = {};

  Word getKind() const { return Literals.front(); }
};

} // namespace

StatedModes SPIRV::findStatedModes(const Module &M) {
  StatedModes Found;
  const NamedMDNode *Modes = M.getNamedMetadata(ExecutionModesName);
  if (!Modes)
    return Found;
  for (const MDNode *Node : Modes->operands()) {
    const auto *F =
        Node->getNumOperands()
            ? mdconst::dyn_extract_or_null<Function>(Node->getOperand(0))
            : nullptr;
    if (F && !isKernel(*F) && !Found.contains(F))
      reportWarning(*F, "its execution modes are dropped, as it is no kernel");
    Found[F].push_back(Node);
  }
  return Found;
}

static std::optional<Mode> readMode(ArrayRef<MDOperand> Operands) {
  if (Words Literals = readEnumerant(OperandKind::ExecutionMode, Operands);
      !Literals.empty())
    return Mode{Literals};
  const auto *Kind =
      Operands.empty() ? nullptr
                       : mdconst::dyn_extract_or_null<ConstantInt>(Operands[0]);
  const EnumerantInfo *Info =
      Kind ? findEnumerant(OperandKind::ExecutionMode,
                           Word(Kind->getLimitedValue(UINT32_MAX)))
           : nullptr;
  if (!Info || Info->Parameters.size() != Operands.size() - 1)
    return std::nullopt;

  Mode Read{{Info->Value}};
  for (auto [Parameter, Operand] :
       zip(Info->Parameters, Operands.drop_front())) {
    auto *Value = mdconst::dyn_extract_or_null<Constant>(Operand);
    if (!Value || Parameter.Kind != OperandKind::IdRef)
      return std::nullopt;
    Type *Ty = Value->getType();
    bool IsType =
        Info->Value == ExecutionMode::FPFastMathDefault && Read.Values.empty();
    if (IsType ? !Ty->isBFloatTy() &&
                     !(Ty->isFloatingPointTy() && isNativeNumber(Ty))
               : !isa<ConstantInt>(Value) || !isNativeNumber(Ty))
      return std::nullopt;
    Read.Values.push_back(IsType ? PoisonValue::get(Ty) : Value);
  }
  return Read;
}

static Words getVectorTypeHint(const Function &Kernel) {
  const MDNode *Node = Kernel.getMetadata("vec_type_hint");
  if (!Node || !Node->getNumOperands())
    return {};
  auto *Example = mdconst::dyn_extract_or_null<Constant>(Node->getOperand(0));
  if (!Example || !isNativeNumber(Example->getType()))
    return {};
  // 0 to 3 are the integers of 8 to 64 bits, and 4 to 6 the floats.
  Type *Ty = Example->getType();
  Word Lane =
      Log2_32(Ty->getScalarSizeInBits() / 8) + (Ty->isFPOrFPVectorTy() ? 3 : 0);
  return {Word(getNumParts(Ty)) << 16 | Lane};
}

static bool hasMode(ArrayRef<Mode> Modes, Word Kind) {
  return any_of(Modes,
                [&](const Mode &Each) { return Each.getKind() == Kind; });
}

static void addImpliedModes(const Function &Kernel, bool ForbidsContraction,
                            SmallVectorImpl<Mode> &Modes) {
  auto Add = [&](ExecutionMode::Kind Kind, Words Values) {
    if (Values.empty() || hasMode(Modes, Kind))
      return;
    Values.insert(Values.begin(), Kind);
    Modes.push_back({Values});
  };
  if (!hasMode(Modes, ExecutionMode::LocalSizeId))
    Add(ExecutionMode::LocalSize,
        readIntegers(Kernel.getMetadata("reqd_work_group_size"), 3));
  Add(ExecutionMode::LocalSizeHint,
      readIntegers(Kernel.getMetadata("work_group_size_hint"), 3));
  Add(ExecutionMode::SubgroupSize,
      readIntegers(Kernel.getMetadata("intel_reqd_sub_group_size"), 1));
  Add(ExecutionMode::VecTypeHint, getVectorTypeHint(Kernel));
  if (ForbidsContraction && !hasMode(Modes, ExecutionMode::ContractionOff) &&
      !hasMode(Modes, ExecutionMode::FPFastMathDefault) &&
      !Kernel.getParent()->getNamedMetadata("opencl.enable.FP_CONTRACT"))
    Modes.push_back({{ExecutionMode::ContractionOff}});
}

/// The flags of FPFastMathMode that \p Older forbids for floats of \p Bits.
static Word getForbiddenFlags(const Mode &Older, unsigned Bits) {
  if (Older.getKind() == ExecutionMode::ContractionOff)
    return FPFastMathMode::AllowContract;
  if (Older.getKind() == ExecutionMode::SignedZeroInfNanPreserve &&
      Older.Literals[1] == Bits)
    return FPFastMathMode::NotNaN | FPFastMathMode::NotInf |
           FPFastMathMode::NSZ;
  return 0;
}

/// Two older modes may not stand beside FPFastMathDefault, so they take their
/// part out of its flags. A type that has no default then has no flags.
static void mergeIntoDefaults(SmallVectorImpl<Mode> &Modes,
                              const Environment &Env) {
  erase_if(Modes, [&](const Mode &Each) {
    return !Each.Values.empty() && isBFloat(Each.Values[0]->getType()) &&
           !Env.allows(Extension::SPV_KHR_bfloat16);
  });
  if (!hasMode(Modes, ExecutionMode::FPFastMathDefault))
    return;
  for (Mode &Default : Modes) {
    if (Default.getKind() != ExecutionMode::FPFastMathDefault)
      continue;
    Constant *&Given = Default.Values[1];
    Word Flags = cast<ConstantInt>(Given)->getZExtValue();
    for (const Mode &Older : Modes)
      Flags &= ~getForbiddenFlags(
          Older, Default.Values[0]->getType()->getScalarSizeInBits());
    Given = ConstantInt::get(Type::getInt32Ty(Given->getContext()),
                             normalizeFastMath(Flags));
  }
  erase_if(Modes, [](const Mode &Each) {
    return Each.getKind() == ExecutionMode::ContractionOff ||
           Each.getKind() == ExecutionMode::SignedZeroInfNanPreserve;
  });
}

void SPIRV::emitExecutionModes(const Function &Kernel, Id Result,
                               ArrayRef<const MDNode *> Stated,
                               bool ForbidsContraction, ModuleBuilder &Builder,
                               TypeTable &Types) {
  SmallVector<Mode, 4> Modes;
  for (auto [Index, Node] : enumerate(Stated)) {
    std::optional<Mode> Read = readMode(Node->operands().drop_front());
    if (!Read)
      return Builder.fail("malformed " + ExecutionModesName + " metadata");
    // Linked modules may each have stated it.
    if (!is_contained(Stated.take_front(Index), Node))
      Modes.push_back(*Read);
  }
  addImpliedModes(Kernel, ForbidsContraction, Modes);
  mergeIntoDefaults(Modes, Builder.getEnvironment());

  for (const Mode &Each : Modes) {
    Words Operands{Result};
    append_range(Operands, Each.Literals);
    for (Constant *Value : Each.Values)
      Operands.push_back(isa<PoisonValue>(Value)
                             ? Types.get(Value->getType())
                             : Types.getInteger(cast<ConstantInt>(Value)));
    Builder.emit(Section::ExecutionModes,
                 Each.Values.empty() ? OpExecutionMode : OpExecutionModeId,
                 Operands);
  }
}

static bool isRelaxed(const Function &Kernel) {
  return Kernel.getFnAttribute("no-nans-fp-math").getValueAsBool() &&
         Kernel.getFnAttribute("no-signed-zeros-fp-math").getValueAsBool();
}

void SPIRV::emitShaderModes(const Function &Kernel, Id Result,
                            ArrayRef<const MDNode *> Stated,
                            unsigned FloatWidths, ModuleBuilder &Builder) {
  using namespace ExecutionMode;
  const Environment &Env = Builder.getEnvironment();
  SmallSetVector<std::pair<Word, Word>, 8> Controls;
  for (const MDNode *Node : Stated) {
    std::optional<Mode> Read = readMode(Node->operands().drop_front());
    if (!Read)
      return Builder.fail("malformed " + ExecutionModesName + " metadata");
    Word Kind = Read->getKind();
    if (Kind >= DenormPreserve && Kind <= RoundingModeRTZ) {
      Controls.insert({Kind, Read->Literals[1]});
    } else if (Env.IsHLSL && Read->Values.empty()) {
      Read->Literals.insert(Read->Literals.begin(), Result);
      Builder.emit(Section::ExecutionModes, OpExecutionMode, Read->Literals);
    } else if (Kind != ContractionOff) { // Each operation says that by itself.
      reportWarning(Kernel,
                    "the execution mode " +
                        findEnumerant(OperandKind::ExecutionMode, Kind)->Name +
                        " is dropped on Vulkan");
    }
  }
  // Without these, a shader's floats need be no more exact than a picture's.
  for (Word Bits : {16, 32, 64}) {
    if (!(FloatWidths & Bits) || !Env.has(FeatureFloatControls) ||
        isRelaxed(Kernel))
      continue;
    Controls.insert({SignedZeroInfNanPreserve, Bits});
    if (!Controls.contains({RoundingModeRTZ, Bits}))
      Controls.insert({RoundingModeRTE, Bits});
  }
  for (auto [Kind, Bits] : Controls)
    Builder.emit(Section::ExecutionModes, OpExecutionMode,
                 {Result, Kind, Bits});
  if (!Env.IsHLSL && Env.allows(Extension::SPV_KHR_maximal_reconvergence) &&
      Builder.needs(Capability::GroupNonUniform))
    Builder.emit(Section::ExecutionModes, OpExecutionMode,
                 {Result, MaximallyReconvergesKHR});
}
