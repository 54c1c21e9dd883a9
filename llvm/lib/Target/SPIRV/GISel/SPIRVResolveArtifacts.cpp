//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Removes the last registers of shapes that SPIR-V lacks.
///
/// The Legalizer ties what it splits and widens together with artifacts: casts,
/// merges and unmerges. Its combiner cancels the common pairs, but not every
/// chain between odd shapes. All of them only move bits, so this pass follows
/// the bits instead: a register of a missing shape becomes a list of slices of
/// native ones, and a native result is rebuilt from its slices.
///
/// It also removes copies, and turns casts of bools, which are no numbers in
/// SPIR-V, into selects and comparisons. Linear in the number of slices.
///
//===----------------------------------------------------------------------===//

#include "GISel/SPIRVOperations.h"
#include "GISel/SPIRVWordConversions.h"
#include "MCTargetDesc/SPIRVMCTargetDesc.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVPasses.h"
#include "Target/SPIRVSubtarget.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {

/// Bits of a native register, or zeros if there is none.
struct Slice {
  Register Source;
  unsigned Offset, Width;
  /// Where the slice lies in the value that it is part of.
  unsigned Position = 0;

  unsigned end() const { return Position + Width; }
};

/// A value as a row of slices, lowest first.
class BitString {
public:
  ArrayRef<Slice> slices() const { return Slices; }

  void append(Slice Next) {
    if (!Next.Width)
      return;
    if (Slices.empty()) {
      Next.Position = 0;
      return Slices.push_back(Next);
    }
    Slice &Last = Slices.back();
    Next.Position = Last.end();
    if (Last.Source == Next.Source &&
        (!Next.Source || Last.Offset + Last.Width == Next.Offset))
      Last.Width += Next.Width;
    else
      Slices.push_back(Next);
  }

  void append(const BitString &Other, unsigned Start, unsigned Width) {
    const Slice *From = partition_point(
        Other.Slices, [&](const Slice &S) { return S.end() <= Start; });
    for (unsigned End = Start + Width; Start != End; ++From) {
      unsigned Taken = std::min(End, From->end()) - Start;
      append({From->Source, From->Offset + Start - From->Position, Taken});
      Start += Taken;
    }
  }

private:
  SmallVector<Slice, 2> Slices;
};

class ArtifactResolver {
public:
  explicit ArtifactResolver(MachineFunction &MF)
      : B(MF), MRI(MF.getRegInfo()), Native(getEnvironment(MF).Shapes),
        IsShader(getEnvironment(MF).IsShader) {}

  void visit(MachineInstr &MI);

private:
  unsigned getWidth(Register Reg) { return MRI.getType(Reg).getSizeInBits(); }
  void append(BitString &Bits, Register Reg, unsigned Start, unsigned Width);
  void appendConstant(BitString &Bits, const APInt &Value);
  BitString splitNumber(Register Number);
  Register extendInWord(Register Source, unsigned Start, unsigned Width);
  void appendResized(BitString &Bits, MachineInstr &MI);
  BitString getResultBits(MachineInstr &MI);

  bool canBitcast(LLT From, LLT To) const;
  Register getLane(Register Source, unsigned Offset);
  Register buildBool(const Slice &Bit);
  Register buildField(LLT Shape, Register Lane, const Slice &Field);
  Register buildInteger(LLT Shape, const BitString &Bits);
  Register build(LLT Shape, const BitString &Whole, unsigned Start);

  void lowerBoolCast(MachineInstr &MI);
  void resolve(MachineInstr &MI);
  Register buildWords(const BitString &Whole, Type *Scalar, unsigned Lane);
  void resolveOperands(MachineInstr &MI);

  MachineIRBuilder B;
  MachineRegisterInfo &MRI;
  NativeShapes Native;
  bool IsShader;
  /// The registers that are not native.
  DenseMap<Register, BitString> Values;
};

} // namespace

/// The type at which an instruction makes or takes a whole number, if it minds.
static Type *getNumberType(const TypedBuilder &B,
                           const MachineOperand &Number) {
  const MachineInstr &MI = *Number.getParent();
  if (MI.getOpcode() == TYPED_USE)
    return B.Info.getType(MI.getOperand(0).getReg());
  if (!MI.isPreISelOpcode())
    return B.Info.getType(Number.getReg());
  Operation Op = getOperation(MI.getOpcode());
  return getType(B,
                 MI.getOpcode() == G_FCONSTANT ? Operation::Float
                 : Number.isDef()              ? Op.Result
                                               : Op.Operands,
                 Number.getReg());
}

void ArtifactResolver::appendConstant(BitString &Bits, const APInt &Value) {
  unsigned Step = Native.getMaxWidth();
  for (unsigned Start = 0; Start < Value.getBitWidth(); Start += Step) {
    unsigned Taken = std::min(Step, Value.getBitWidth() - Start);
    APInt Part = Value.extractBits(Taken, Start).zext(Step);
    Bits.append({B.buildConstant(LLT::scalar(Step), Part).getReg(0), 0, Taken});
  }
}

/// The bits of a whole number, as SPIRVWordConversions.h describes.
BitString ArtifactResolver::splitNumber(Register Number) {
  MachineInstr &Def = *MRI.getVRegDef(Number);
  SaveAndRestore Place(B.getState());
  B.setInsertPt(*Def.getParent(), std::next(Def.getIterator()));
  B.setDebugLoc(Def.getDebugLoc());
  BitString Bits;
  if (Def.getOpcode() == G_FCONSTANT) {
    appendConstant(Bits,
                   Def.getOperand(1).getFPImm()->getValue().bitcastToAPInt());
    return Bits;
  }
  TypedBuilder Typed(B);
  Type *Ty = getNumberType(Typed, Def.getOperand(0));
  for (Register Words : convertToWords(Typed, Number, Ty))
    Bits.append({Words, 0, Ty->getScalarSizeInBits()});
  return Bits;
}

void ArtifactResolver::append(BitString &Bits, Register Reg, unsigned Start,
                              unsigned Width) {
  if (!Native.has(MRI.getType(Reg)) && !Values.contains(Reg))
    Values[Reg] = splitNumber(Reg);
  if (auto Known = Values.find(Reg); Known != Values.end())
    Bits.append(Known->second, Start, Width);
  else
    Bits.append({Reg, Start, Width});
}

/// A word with these bits of \p Source, and their sign above them.
Register ArtifactResolver::extendInWord(Register Source, unsigned Start,
                                        unsigned Width) {
  const LLT Shape = LLT::scalar(32);
  BitString Raised;
  Raised.append({Register(), 0, 32 - Width});
  append(Raised, Source, Start, Width);
  Register Top = buildInteger(Shape, Raised);
  return B.buildAShr(Shape, Top, B.buildConstant(Shape, 32 - Width)).getReg(0);
}

/// Truncates or extends each lane.
void ArtifactResolver::appendResized(BitString &Bits, MachineInstr &MI) {
  auto [Result, To, Source, From] = MI.getFirst2RegLLTs();
  unsigned ToBits = To.getScalarSizeInBits();
  unsigned Kept = std::min(ToBits, From.getScalarSizeInBits());
  for (unsigned Start = 0; Start != From.getSizeInBits();
       Start += From.getScalarSizeInBits()) {
    if (MI.getOpcode() == G_SEXT && Kept > 1 && ToBits <= 32) {
      Bits.append({extendInWord(Source, Start, Kept), 0, ToBits});
      continue;
    }
    append(Bits, Source, Start, Kept);
    if (MI.getOpcode() != G_SEXT) {
      Bits.append({Register(), 0, ToBits - Kept});
      continue;
    }
    BitString Sign;
    append(Sign, Source, Start + Kept - 1, 1);
    LLT FillShape = LLT::scalar(ToBits > 32 ? Native.getMaxWidth() : 32);
    auto Ones = B.buildConstant(FillShape, -1);
    auto Zeros = B.buildConstant(FillShape, 0);
    Register Fill =
        B.buildSelect(FillShape, buildBool(Sign.slices().front()), Ones, Zeros)
            .getReg(0);
    for (unsigned Done = Kept; Done < ToBits; Done += getWidth(Fill))
      Bits.append({Fill, 0, std::min(getWidth(Fill), ToBits - Done)});
  }
}

/// The bits of all the results of \p MI, one after the other.
BitString ArtifactResolver::getResultBits(MachineInstr &MI) {
  BitString Bits;
  unsigned Width = getWidth(MI.getOperand(0).getReg());
  switch (MI.getOpcode()) {
  case G_IMPLICIT_DEF:
    Bits.append({Register(), 0, Width});
    break;
  case G_CONSTANT:
    appendConstant(Bits, MI.getOperand(1).getCImm()->getValue());
    break;
  case G_TRUNC:
  case G_ZEXT:
  case G_SEXT:
  case G_ANYEXT:
    appendResized(Bits, MI);
    break;
  case G_EXTRACT:
    append(Bits, MI.getOperand(1).getReg(), MI.getOperand(2).getImm(), Width);
    break;
  case G_INSERT: {
    auto [Result, Outer, Inner] = MI.getFirst3Regs();
    unsigned Start = MI.getOperand(3).getImm(), End = Start + getWidth(Inner);
    append(Bits, Outer, 0, Start);
    append(Bits, Inner, 0, getWidth(Inner));
    append(Bits, Outer, End, Width - End);
    break;
  }
  default:
    for (const MachineOperand &Source : MI.uses())
      append(Bits, Source.getReg(), 0, getWidth(Source.getReg()));
  }
  return Bits;
}

bool ArtifactResolver::canBitcast(LLT From, LLT To) const {
  // SPIRV-Cross splits and joins a 64-bit number only where it stands alone.
  auto HasWideLanes = [](LLT Shape) {
    return Shape.isVector() && Shape.getScalarSizeInBits() == 64;
  };
  return Native.hasNumber(From) && Native.hasNumber(To) &&
         !(IsShader && HasWideLanes(From) != HasWideLanes(To));
}

/// The lane of \p Source that holds the bit at \p Offset.
Register ArtifactResolver::getLane(Register Source, unsigned Offset) {
  LLT Shape = MRI.getType(Source);
  if (!Shape.isVector())
    return Source;
  unsigned Index = Offset / Shape.getScalarSizeInBits();
  if (MachineInstr *Def = MRI.getVRegDef(Source);
      Def->getOpcode() == G_BUILD_VECTOR)
    return Def->getOperand(Index + 1).getReg();
  return B
      .buildExtractVectorElementConstant(Shape.getElementType(), Source, Index)
      .getReg(0);
}

Register ArtifactResolver::buildBool(const Slice &Bit) {
  const LLT Bool = LLT::scalar(1);
  if (!Bit.Source)
    return B.buildConstant(Bool, 0).getReg(0);
  Register Lane = getLane(Bit.Source, Bit.Offset);
  unsigned Width = getWidth(Lane);
  if (Width == 1)
    return Lane;
  LLT Shape = LLT::scalar(Width);
  if (MRI.getType(Lane).isPointer())
    Lane = B.buildPtrToInt(Shape, Lane).getReg(0);
  auto Mask =
      B.buildConstant(Shape, APInt::getOneBitSet(Width, Bit.Offset % Width));
  auto Masked = B.buildAnd(Shape, Lane, Mask);
  return B.buildICmp(CmpInst::ICMP_NE, Bool, Masked, B.buildConstant(Shape, 0))
      .getReg(0);
}

/// An integer that holds one field of \p Lane at its position, and zeros.
Register ArtifactResolver::buildField(LLT Shape, Register Lane,
                                      const Slice &Field) {
  unsigned Width = Shape.getSizeInBits();
  LLT LaneShape = LLT::scalar(getWidth(Lane));
  auto Number = [&](const APInt &Value) {
    return B.buildConstant(Shape, Value);
  };
  if (LaneShape.getSizeInBits() == 1) {
    auto Set = Number(APInt::getOneBitSet(Width, Field.Position));
    return B.buildSelect(Shape, Lane, Set, Number(APInt(Width, 0))).getReg(0);
  }
  if (MRI.getType(Lane).isPointer())
    Lane = B.buildPtrToInt(LaneShape, Lane).getReg(0);
  if (Field.Offset)
    Lane =
        B.buildLShr(LaneShape, Lane, B.buildConstant(LaneShape, Field.Offset))
            .getReg(0);
  if (LaneShape != Shape)
    Lane = B.buildZExtOrTrunc(Shape, Lane).getReg(0);
  if (Field.Offset + Field.Width < LaneShape.getSizeInBits() &&
      Field.end() < Width)
    Lane = B.buildAnd(Shape, Lane,
                      Number(APInt::getLowBitsSet(Width, Field.Width)))
               .getReg(0);
  if (Field.Position)
    Lane =
        B.buildShl(Shape, Lane, Number(APInt(Width, Field.Position))).getReg(0);
  return Lane;
}

Register ArtifactResolver::buildInteger(LLT Shape, const BitString &Bits) {
  APInt Constant(Shape.getSizeInBits(), 0);
  Register Result;
  auto Include = [&](Register Part) {
    Result = Result ? B.buildOr(Shape, Result, Part).getReg(0) : Part;
  };
  for (Slice Rest : Bits.slices()) {
    while (Rest.Source && Rest.Width) {
      Register Lane = getLane(Rest.Source, Rest.Offset);
      Slice Field = Rest;
      Field.Offset %= getWidth(Lane);
      Field.Width = std::min(Rest.Width, getWidth(Lane) - Field.Offset);
      if (std::optional<APInt> Known = getIConstantVRegVal(Lane, MRI))
        Constant.insertBits(Known->extractBits(Field.Width, Field.Offset),
                            Field.Position);
      else
        Include(buildField(Shape, Lane, Field));
      Rest = {Rest.Source, Rest.Offset + Field.Width, Rest.Width - Field.Width,
              Field.end()};
    }
  }
  if (!Result || !Constant.isZero())
    Include(B.buildConstant(Shape, Constant).getReg(0));
  return Result;
}

/// A register of a native shape with the bits of \p Whole from \p Start on.
Register ArtifactResolver::build(LLT Shape, const BitString &Whole,
                                 unsigned Start) {
  BitString Bits;
  Bits.append(Whole, Start, Shape.getSizeInBits());
  assert(Native.has(Shape) && "only a native value is rebuilt");
  const Slice &First = Bits.slices().front();
  if (First.Source && First.Width == Shape.getSizeInBits() &&
      First.Width == getWidth(First.Source)) {
    LLT From = MRI.getType(First.Source);
    if (From == Shape)
      return First.Source;
    if (canBitcast(From, Shape))
      return B.buildBitcast(Shape, First.Source).getReg(0);
  }

  if (Shape.isVector()) {
    SmallVector<Register, 16> Lanes;
    for (unsigned I : seq<unsigned>(Shape.getNumElements()))
      Lanes.push_back(
          build(Shape.getElementType(), Bits, I * Shape.getScalarSizeInBits()));
    return B.buildBuildVector(Shape, Lanes).getReg(0);
  }
  if (Native.hasBool(Shape))
    return buildBool(First);
  // A GPU keeps the two words in a pair of registers, at no cost.
  if (IsShader && Shape.getSizeInBits() == 64 && First.Width == 32 &&
      all_of(Bits.slices(), [&](const Slice &Part) {
        return Part.Source && Part.Width == 32 && getWidth(Part.Source) == 32;
      })) {
    auto Both = B.buildBitcast(LLT::scalar(64),
                               build(LLT::fixed_vector(2, 32), Bits, 0));
    return (Shape.isPointer() ? B.buildIntToPtr(Shape, Both) : Both).getReg(0);
  }
  Register Integer = buildInteger(LLT::scalar(Shape.getSizeInBits()), Bits);
  return Shape.isPointer() ? B.buildIntToPtr(Shape, Integer).getReg(0)
                           : Integer;
}

void ArtifactResolver::resolve(MachineInstr &MI) {
  B.setInstrAndDebugLoc(MI);
  BitString Bits = getResultBits(MI);
  SmallVector<std::pair<Register, Register>> Replacements;
  unsigned Start = 0;
  for (const MachineOperand &Def : MI.defs()) {
    Register Reg = Def.getReg();
    if (!Native.has(MRI.getType(Reg)))
      Values[Reg].append(Bits, Start, getWidth(Reg));
    else if (!MRI.use_empty(Reg))
      Replacements.emplace_back(Reg, build(MRI.getType(Reg), Bits, Start));
    Start += getWidth(Reg);
  }
  MI.eraseFromParent();
  for (auto [Old, New] : Replacements)
    MRI.replaceRegWith(Old, New);
}

Register ArtifactResolver::buildWords(const BitString &Whole, Type *Scalar,
                                      unsigned Lane) {
  unsigned Width = Scalar->getScalarSizeInBits();
  LLT Shape = getWordsShape(Scalar);
  BitString Bits;
  Bits.append(Whole, Lane * Width, Width);
  // The upper bits do not matter.
  const Slice &First = Bits.slices().front();
  if (First.Source && !First.Offset && First.Width == Width &&
      MRI.getType(First.Source) == Shape)
    return First.Source;
  Bits.append({Register(), 0, unsigned(Shape.getSizeInBits()) - Width});
  return build(Shape, Bits, 0);
}

/// Gives an instruction that takes whole numbers those that are only slices.
void ArtifactResolver::resolveOperands(MachineInstr &MI) {
  TypedBuilder Typed(B);
  for (MachineOperand &Use : MI.all_uses()) {
    LLT Shape = MRI.getType(Use.getReg());
    if (!Shape.isValid() || Native.has(Shape))
      continue;
    Type *Ty = getNumberType(Typed, Use);
    MachineInstr *Def = MRI.getVRegDef(Use.getReg());
    if (Def && (!Ty || Ty == getNumberType(Typed, Def->getOperand(0))))
      continue;
    // A name or a decoration is not worth the conversion.
    if (!Ty)
      return MI.eraseFromParent();
    BitString Bits;
    append(Bits, Use.getReg(), 0, Shape.getSizeInBits());
    B.setInstrAndDebugLoc(MI);
    SmallVector<Register, 4> Lanes;
    for (unsigned Lane : seq(std::max<unsigned>(getNumParts(Ty), 1)))
      Lanes.push_back(buildWords(Bits, Ty->getScalarType(), Lane));
    Use.setReg(convertFromWords(Typed, Lanes, Ty));
  }
}

void ArtifactResolver::lowerBoolCast(MachineInstr &MI) {
  B.setInstrAndDebugLoc(MI);
  auto [Result, To, Source, From] = MI.getFirst2RegLLTs();
  if (MI.getOpcode() == G_TRUNC) {
    auto Bit = B.buildAnd(From, Source, B.buildConstant(From, 1));
    B.buildICmp(CmpInst::ICMP_NE, Result, Bit, B.buildConstant(From, 0));
  } else {
    auto True = B.buildConstant(To, MI.getOpcode() == G_SEXT ? -1 : 1);
    B.buildSelect(Result, Source, True, B.buildConstant(To, 0));
  }
  MI.eraseFromParent();
}

void ArtifactResolver::visit(MachineInstr &MI) {
  auto Shape = [&](unsigned I) {
    return MRI.getType(MI.getOperand(I).getReg());
  };
  switch (MI.getOpcode()) {
  case G_CONSTANT:
  case G_IMPLICIT_DEF:
  case G_BUILD_VECTOR:
    if (!Native.has(Shape(0)))
      resolve(MI);
    return;
  case G_TRUNC:
  case G_ZEXT:
  case G_SEXT:
  case G_ANYEXT:
    if (!Native.has(Shape(0)) || !Native.has(Shape(1)))
      resolve(MI);
    else if (Native.hasBool(Shape(0)) || Native.hasBool(Shape(1)))
      lowerBoolCast(MI);
    return;
  case G_BITCAST:
    if (!canBitcast(Shape(1), Shape(0)))
      resolve(MI);
    return;
  case G_ASSERT_ALIGN:
    MI.removeOperand(2);
    [[fallthrough]];
  case COPY:
  case G_FREEZE:
  case G_CONSTANT_FOLD_BARRIER:
  case G_MERGE_VALUES:
  case G_UNMERGE_VALUES:
  case G_CONCAT_VECTORS:
  case G_EXTRACT:
  case G_INSERT:
    return resolve(MI);
  default:
    // Only a variable that is one whole register stays described.
    if (MI.isDebugInstr() &&
        (!MI.isNonListDebugValue() || !MI.getOperand(0).isReg() ||
         !Shape(0).isValid() || !Native.has(Shape(0))))
      MI.eraseFromParent();
    else if (!Native.hasAllWidths() && !MI.isDebugInstr())
      resolveOperands(MI);
  }
}

void SPIRV::resolveArtifacts(MachineFunction &MF) {
  ArtifactResolver Resolver(MF);
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : make_early_inc_range(MBB))
      Resolver.visit(MI);
}
