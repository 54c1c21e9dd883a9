//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GISel/SPIRVAddress.h"
#include "Mapping/SPIRVTypeMarks.h"
#include "llvm/CodeGen/GlobalISel/GISelValueTracking.h"
#include "llvm/CodeGen/GlobalISel/MIPatternMatch.h"

using namespace llvm;
using namespace llvm::SPIRV;
using namespace llvm::MIPatternMatch;

static Term describeTerm(Register Bytes, const MachineRegisterInfo &MRI,
                         GISelValueTracking &Values) {
  constexpr unsigned MaxShift = 30;
  Register Index;
  int64_t Factor;
  if (mi_match(Bytes, MRI, m_GMul(m_Reg(Index), m_ICst(Factor))))
    return {Bytes, Index, Factor};
  if (mi_match(Bytes, MRI, m_GShl(m_Reg(Index), m_ICst(Factor))) &&
      uint64_t(Factor) <= MaxShift)
    return {Bytes, Index, int64_t(1) << Factor};
  // The optimiser merges the scaling into the shifts or the mask that extend an
  // index. All that is left of it are zeros in the lowest bits.
  unsigned Zeros = Values.getKnownBits(Bytes).countMinTrailingZeros();
  return {Bytes, Register(), int64_t(1) << std::min(Zeros, MaxShift)};
}

void Address::addOffset(const MachineInstr &Add) {
  const MachineRegisterInfo &MRI = Add.getMF()->getRegInfo();
  Register Bytes = Add.getOperand(2).getReg();
  if (std::optional<APInt> Constant = getIConstantVRegVal(Bytes, MRI)) {
    Offset = (*Constant + Offset).getSExtValue();
    return;
  }
  Term &Added = Terms.emplace_back(describeTerm(Bytes, MRI, Values));
  // What is added later must not lead out of the element.
  if (Offset >= 0 && Offset < Added.Scale)
    Added.Indexed = getIndexedType(Add.getPCSections());
}

Address::Address(MachineInstr &PtrAdd, GISelValueTracking &Values)
    : Values(Values) {
  MachineInstr *Add = &PtrAdd;
  do {
    Adds.push_back(Add);
    IsInBounds &= Add->getFlag(MachineInstr::InBounds);
    addOffset(*Add);
    Base = Add->getOperand(1).getReg();
    Add = Add->getMF()->getRegInfo().getVRegDef(Base);
    // Those that stand apart have become access chains by now.
  } while (Add->getOpcode() == TargetOpcode::G_PTR_ADD);
}

/// Whether the last index of \p Way is less than \p Count.
bool Address::staysInArray(const Path &Way, uint64_t Count,
                           ArrayRef<Type *> Entered, TypeMapper &Mapper) const {
  uint64_t Highest = Way.Indices.back();
  for (auto [Each, Place] : zip(Terms, Way.Placements)) {
    if (!Place.Stride || Place.Level + 1 != Way.Indices.size())
      continue;
    bool IsSpelt = Each.Indexed &&
                   is_contained(Entered, Mapper.getMemoryType(Each.Indexed));
    Highest = SaturatingAdd(
        Highest,
        IsSpelt ? Count - 1
                : Values.getKnownBits(Each.Bytes).getMaxValue().getZExtValue() /
                      Place.Stride);
  }
  return Highest < Count;
}

std::optional<Path> Address::explain(Type *Root, TypeMapper &Mapper,
                                     bool IsWhole) const {
  const DataLayout &DL = Mapper.getDataLayout();
  Path Way{Root, Root, {}, {}};
  Way.Placements.resize(Terms.size());
  int64_t Rest = Offset;
  unsigned TermsLeft = Terms.size();
  auto StepOver = [&](Type *Element) {
    int64_t Stride = getSize(Element, DL);
    for (auto [Each, Place] : zip(Terms, Way.Placements)) {
      if (!Place.Stride && Each.Scale % Stride == 0) {
        Place = {unsigned(Way.Indices.size()), Stride};
        --TermsLeft;
      }
    }
    Way.Indices.push_back(divideFloorSigned(Rest, Stride));
    Rest = mod(Rest, Stride);
    Way.End = Element;
  };

  // An index cannot leave an array that is the whole object.
  bool IsWholeArray = IsWhole && Root->isArrayTy() &&
                      (TermsLeft || uint64_t(Rest) < getSize(Root, DL));
  if (IsWholeArray)
    Way.Indices.push_back(0);
  StepOver(IsWholeArray ? getPart(Root, 0) : Root);

  SmallVector<Type *, 4> Entered{Root};
  while (Rest || TermsLeft) {
    Entered.push_back(Way.End);
    if (auto *Struct = dyn_cast<StructType>(Way.End)) {
      unsigned Member =
          DL.getStructLayout(Struct)->getElementContainingOffset(Rest);
      Way.Indices.push_back(Member);
      Rest -= getPartOffset(Struct, Member, DL);
      Way.End = Struct->getElementType(Member);
      Way.EndsInElement = false;
      continue;
    }
    uint64_t Count = getNumParts(Way.End);
    if (!Count)
      return std::nullopt;
    Way.EndsInElement = true;
    StepOver(getPart(Way.End, 0));
    if (!staysInArray(Way, Count, Entered, Mapper))
      return std::nullopt;
  }
  return Way;
}
