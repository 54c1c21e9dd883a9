//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GISel/SPIRVAccessChains.h"
#include "GISel/SPIRVTypeConverter.h"
#include "GISel/SPIRVTypeHints.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {

/// A run-time part of an offset: Bytes, which is Index * Scale. If there is no
/// index, Scale is a power of two that divides it.
struct Term {
  Register Bytes, Index;
  int64_t Scale;
};

/// Base + Offset + the sum of the terms.
struct Address {
  Register Base;
  int64_t Offset = 0;
  SmallVector<Term, 2> Terms;
  bool IsInBounds = true;
};

/// The way from a pointer to Root to the object of type End. Level 0 steps over
/// whole roots, and each later level goes into a part.
struct Path {
  struct Placement {
    unsigned Level;
    int64_t Stride = 0;
  };

  Type *Root, *End;
  /// The constant part of the index at each level.
  SmallVector<int64_t, 4> Indices;
  /// The level that each term of the address adds to.
  SmallVector<Placement, 2> Placements;
};

class ChainBuilder {
public:
  ChainBuilder(MachineInstr &PtrAdd, TypedBuilder &B, TypeConverter &Converter,
               TypeHints &Hints)
      : PtrAdd(PtrAdd), Result(PtrAdd.getOperand(0).getReg()),
        IndexShape(B.MRI.getType(PtrAdd.getOperand(2).getReg())), B(B),
        MRI(B.MRI), Converter(Converter), Hints(Hints) {}

  void run();

private:
  void addOffset(Register Bytes);
  void collectAddress();
  std::optional<Path> explain(Type *Root) const;
  FirstPart findAccessed(Type *End) const;
  Path choosePath(Type *Pointee);
  Register buildArithmetic(unsigned Opcode, Register Left, Register Right);
  Register buildConstant(int64_t Value);
  Register buildQuotient(const Term &Given, int64_t Stride);
  Register skipExtension(Register Index) const;
  MachineOperand buildIndex(const Path &Way, unsigned Level);

  MachineInstr &PtrAdd;
  Register Result;
  LLT IndexShape;
  TypedBuilder &B;
  MachineRegisterInfo &MRI;
  TypeConverter &Converter;
  TypeHints &Hints;

  Address Target;
  SmallVector<MachineInstr *, 4> Replaced;
};

} // namespace

/// Whether \p MI is a G_PTR_ADD that only leads to another. One in another
/// block stays apart, as it may have been hoisted out of a loop.
static bool isInnerAdd(const MachineInstr &MI, const MachineRegisterInfo &MRI) {
  if (MI.getOpcode() != G_PTR_ADD ||
      !MRI.hasOneNonDBGUse(MI.getOperand(0).getReg()))
    return false;
  const MachineInstr &User =
      *MRI.use_instr_nodbg_begin(MI.getOperand(0).getReg());
  return User.getOpcode() == G_PTR_ADD && User.getParent() == MI.getParent();
}

static std::optional<int64_t> getConstant(const MachineInstr &Def) {
  if (Def.getOpcode() != G_CONSTANT)
    return std::nullopt;
  return Def.getOperand(1).getCImm()->getSExtValue();
}

/// The second operand of \p Def, if that has \p Opcode and the operand is a
/// constant.
static std::optional<int64_t>
getConstantOperand(const MachineInstr &Def, unsigned Opcode,
                   const MachineRegisterInfo &MRI) {
  if (Def.getOpcode() != Opcode)
    return std::nullopt;
  return getConstant(*MRI.getVRegDef(Def.getOperand(2).getReg()));
}

/// The optimiser merges the scaling of an index into the shifts or the mask
/// that extend it. All that is left of it are zeros in the lowest bits.
static int64_t countLowZeros(const MachineInstr &Def,
                             const MachineRegisterInfo &MRI) {
  if (auto Mask = getConstantOperand(Def, G_AND, MRI))
    return countr_zero(uint64_t(*Mask));
  auto Down = getConstantOperand(Def, G_ASHR, MRI);
  auto Up = Down ? getConstantOperand(
                       *MRI.getVRegDef(Def.getOperand(1).getReg()), G_SHL, MRI)
                 : std::nullopt;
  return Up ? int64_t(uint64_t(*Up) - *Down) : 0;
}

static Term describeTerm(Register Bytes, const MachineRegisterInfo &MRI) {
  constexpr int64_t MaxShift = 30;
  const MachineInstr &Def = *MRI.getVRegDef(Bytes);
  if (auto Factor = getConstantOperand(Def, G_MUL, MRI))
    return {Bytes, Def.getOperand(1).getReg(), *Factor};
  if (auto Shift = getConstantOperand(Def, G_SHL, MRI);
      Shift && *Shift >= 0 && *Shift <= MaxShift)
    return {Bytes, Def.getOperand(1).getReg(), int64_t(1) << *Shift};
  return {
      Bytes, Register(),
      int64_t(1) << std::clamp<int64_t>(countLowZeros(Def, MRI), 0, MaxShift)};
}

void ChainBuilder::addOffset(Register Bytes) {
  if (std::optional<int64_t> Constant = getConstant(*MRI.getVRegDef(Bytes)))
    Target.Offset = SignExtend64(uint64_t(Target.Offset) + *Constant,
                                 IndexShape.getSizeInBits());
  else
    Target.Terms.push_back(describeTerm(Bytes, MRI));
}

void ChainBuilder::collectAddress() {
  MachineInstr *Add = &PtrAdd;
  do {
    Replaced.push_back(Add);
    Target.IsInBounds &= Add->getFlag(MachineInstr::InBounds);
    addOffset(Add->getOperand(2).getReg());
    Target.Base = Add->getOperand(1).getReg();
    Add = MRI.getVRegDef(Target.Base);
    // Those that stand apart have become access chains by now.
  } while (Add->getOpcode() == G_PTR_ADD);
}

/// The shortest path that accounts for the whole offset, if the layout of
/// \p Root has one.
std::optional<Path> ChainBuilder::explain(Type *Root) const {
  const DataLayout &DL = B.Info.getMapper().getDataLayout();
  Path Way{Root, Root, {}, {}};
  Way.Placements.resize(Target.Terms.size());
  int64_t Rest = Target.Offset;
  unsigned TermsLeft = Target.Terms.size();

  auto StepOver = [&](Type *Element) {
    int64_t Stride = getSize(Element, DL);
    for (auto [Each, Place] : zip(Target.Terms, Way.Placements)) {
      if (!Place.Stride && Each.Scale % Stride == 0) {
        Place = {unsigned(Way.Indices.size()), Stride};
        --TermsLeft;
      }
    }
    Way.Indices.push_back(divideFloorSigned(Rest, Stride));
    Rest = mod(Rest, Stride);
    Way.End = Element;
  };

  StepOver(Root);
  while (Rest || TermsLeft) {
    uint64_t Parts = getNumParts(Way.End);
    if (!Parts)
      return std::nullopt;
    if (auto *Struct = dyn_cast<StructType>(Way.End)) {
      const StructLayout *Layout = DL.getStructLayout(Struct);
      unsigned Member = Layout->getElementContainingOffset(Rest);
      Way.Indices.push_back(Member);
      Rest -= Layout->getElementOffset(Member);
      Way.End = Struct->getElementType(Member);
      continue;
    }
    StepOver(getPart(Way.End, 0));
    // The offset lies in padding.
    if (uint64_t(Way.Indices.back()) >= Parts)
      return std::nullopt;
  }
  return Way;
}

/// The part of \p End that the first user of the address loads or stores. If it
/// does something else, that is \p End itself.
FirstPart ChainBuilder::findAccessed(Type *End) const {
  const auto *Access =
      MRI.use_nodbg_empty(Result)
          ? nullptr
          : dyn_cast<GLoadStore>(&*MRI.use_instr_nodbg_begin(Result));
  if (!Access || Access->getPointerReg() != Result)
    return {End, 0};
  LLT Shape = MRI.getType(Access->getReg(0));
  return findFirstPart(End, [&](Type *Part) {
    return B.Info.getMapper().hasShape(Part, Shape);
  });
}

/// Prefers the base's own layout. Failing that, one cast of the base to what is
/// accessed serves all such accesses, where byte arithmetic needs a cast each.
Path ChainBuilder::choosePath(Type *Pointee) {
  Type *Byte = Type::getInt8Ty(Pointee->getContext());
  std::optional<Path> Own = explain(Pointee);
  bool LeadsToParts =
      Own && Own->End->isAggregateType() &&
      any_of(MRI.use_nodbg_instructions(Result), IsaPred<GPtrAdd>);
  if (LeadsToParts || (Own && Pointee != Byte && findAccessed(Own->End).Ty))
    return *Own;
  if (Type *Wanted = Hints.getWanted(Result))
    if (auto Recast = explain(getPointee(Wanted));
        Recast && Recast->End == Recast->Root)
      return *Recast;
  return Own ? *Own : *explain(Byte);
}

Register ChainBuilder::buildArithmetic(unsigned Opcode, Register Left,
                                       Register Right) {
  return B.build(Opcode, B.getIntType(IndexShape), IndexShape)
      .addUse(Left)
      .addUse(Right)
      .getReg(0);
}

Register ChainBuilder::buildConstant(int64_t Value) {
  Register Reg = B.createRegister(B.getIntType(IndexShape), IndexShape);
  return B.Generic.buildConstant(Reg, Value).getReg(0);
}

Register ChainBuilder::buildQuotient(const Term &Given, int64_t Stride) {
  if (Stride == 1)
    return Converter.convert(Given.Bytes, B.getIntType(IndexShape));
  if (!Given.Index)
    return buildArithmetic(G_ASHR, Given.Bytes, buildConstant(Log2_64(Stride)));
  if (Stride == Given.Scale)
    return Given.Index;
  return buildArithmetic(G_MUL, Given.Index,
                         buildConstant(Given.Scale / Stride));
}

/// An index is signed, and may be narrower than an address.
Register ChainBuilder::skipExtension(Register Index) const {
  const MachineInstr &Def = *MRI.getVRegDef(Index);
  bool KeepsSign =
      Def.getOpcode() == G_SEXT ||
      (Def.getOpcode() == G_ZEXT && Def.getFlag(MachineInstr::NonNeg));
  if (!KeepsSign || MRI.getType(Def.getOperand(1).getReg()) != LLT::scalar(32))
    return Index;
  return Def.getOperand(1).getReg();
}

MachineOperand ChainBuilder::buildIndex(const Path &Way, unsigned Level) {
  Register Sum;
  auto Include = [&](Register Part) {
    Sum = Sum ? buildArithmetic(G_ADD, Sum, Part) : Part;
  };
  for (auto [Each, Place] : zip(Target.Terms, Way.Placements))
    if (Place.Level == Level)
      Include(buildQuotient(Each, Place.Stride));

  int64_t Constant = Way.Indices[Level];
  if (!Sum) {
    unsigned Bits =
        isUInt<31>(Constant) ? 32 : IndexShape.getScalarSizeInBits();
    return MachineOperand::CreateCImm(ConstantInt::getSigned(
        Type::getIntNTy(B.Generic.getContext(), Bits), Constant));
  }
  if (Constant)
    Include(buildConstant(Constant));
  return MachineOperand::CreateReg(skipExtension(Sum), /*isDef=*/false);
}

void ChainBuilder::run() {
  collectAddress();
  Type *BaseType = Converter.getOwnType(Target.Base);
  if (!BaseType)
    BaseType = Hints.reshape(nullptr, MRI.getType(Target.Base));
  unsigned AddrSpace = getAddressSpace(BaseType);

  Path Way = choosePath(getPointee(BaseType));
  // With other users, the outermost object at the address serves most of them.
  if (all_of(MRI.use_nodbg_instructions(Result), IsaPred<GLoadStore>)) {
    if (FirstPart Accessed = findAccessed(Way.End); Accessed.Ty) {
      Way.Indices.append(Accessed.Depth, 0);
      Way.End = Accessed.Ty;
    }
  }

  Register Base =
      Converter.convert(Target.Base, getPointerTo(Way.Root, AddrSpace));
  B.Generic.setInstrAndDebugLoc(PtrAdd);
  SmallVector<MachineOperand, 4> Indices;
  for (unsigned Level : seq(Way.Indices.size()))
    Indices.push_back(buildIndex(Way, Level));

  // In bounds means at every level. A constant that was moved before a term, or
  // rounded down to a whole root, may step outside.
  bool IsInBounds =
      Target.IsInBounds && (Way.Indices.front() == 0 || Indices.size() == 1 ||
                            (Target.Terms.empty() && Target.Offset > 0));
  bool StaysInRoot = Indices.size() > 1 && Indices.front().isCImm() &&
                     Way.Indices.front() == 0;
  unsigned Opcode =
      StaysInRoot ? (IsInBounds ? OpInBoundsAccessChain : OpAccessChain)
                  : (IsInBounds ? OpInBoundsPtrAccessChain : OpPtrAccessChain);
  B.define(Opcode, Result, getPointerTo(Way.End, AddrSpace))
      .addUse(Base)
      .add(ArrayRef(Indices).drop_front(StaysInRoot));
  for (MachineInstr *Add : Replaced)
    Add->eraseFromParent();
}

void SPIRV::buildAccessChain(MachineInstr &PtrAdd, TypedBuilder &B,
                             TypeConverter &Converter, TypeHints &Hints) {
  if (!isInnerAdd(PtrAdd, B.MRI))
    ChainBuilder(PtrAdd, B, Converter, Hints).run();
}
