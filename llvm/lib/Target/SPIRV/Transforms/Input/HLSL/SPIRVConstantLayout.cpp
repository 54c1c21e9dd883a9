//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Input/HLSL/SPIRVConstantLayout.h"
#include "Mapping/SPIRVTypes.h"

using namespace llvm;
using namespace llvm::SPIRV;

bool SPIRV::isPadding(const Type *Ty) { return isNamed(Ty, "spirv.Padding"); }

static constexpr Align Row = Align::Constant<16>();

/// Whether \p Ty is an element of an array, with the padding that follows it.
static bool isPadded(const Type *Ty) {
  return Ty->isStructTy() && Ty->getStructNumElements() == 2 &&
         isPadding(Ty->getStructElementType(1));
}

/// What an array repeats, or null if \p Ty is none. The last element has no
/// padding, so Clang puts it behind an array of the others.
static Type *getRepeated(Type *Ty) {
  if (Ty->isArrayTy())
    return Ty->getArrayElementType();
  auto *Both = dyn_cast<StructType>(Ty);
  if (!Both || !Both->isLiteral() || Both->getNumElements() != 2 ||
      !getPart(Both, 0)->isArrayTy())
    return nullptr;
  Type *Element = getPart(getPart(Both, 0), 0);
  return isPadded(Element) && getPart(Element, 0) == getPart(Both, 1) ? Element
                                                                      : nullptr;
}

static Type *skipPadding(Type *Element) {
  return isPadded(Element) ? getPart(Element, 0) : Element;
}

bool SPIRV::hasChosenLayout(Type *Ty) {
  return !Ty->isAggregateType() || all_of(Ty->subtypes(), [](Type *Part) {
    return Part->isVectorTy() ? getNumParts(Part) != 3 : hasChosenLayout(Part);
  });
}

/// Without the padding at its end.
static uint64_t getChosenSize(Type *Ty, const DataLayout &DL) {
  if (hasChosenLayout(Ty))
    return DL.getTypeSizeInBits(Ty) / 8;
  Type *Element = getRepeated(Ty);
  if (!Element)
    return getChosenOffsets(cast<StructType>(Ty), DL).back();
  uint64_t Count =
      Ty->isArrayTy() ? getNumParts(Ty) : getNumParts(getPart(Ty, 0)) + 1;
  uint64_t Size = getChosenSize(skipPadding(Element), DL);
  return Count ? (Count - 1) * alignTo(Size, Row) + Size : 0;
}

/// Where a \p Ty of this \p Size goes after \p End, unless packoffset says.
static uint64_t getNextOffset(uint64_t End, Type *Ty, uint64_t Size,
                              const DataLayout &DL) {
  bool StartsRow =
      Ty->isAggregateType() || End % Row.value() + Size > Row.value();
  return alignTo(End,
                 std::max(DL.getABITypeAlign(Ty), StartsRow ? Row : Align()));
}

SmallVector<uint64_t> SPIRV::getChosenOffsets(StructType *Ty,
                                              const DataLayout &DL) {
  SmallVector<uint64_t> Offsets;
  // Where the last member ends, and where Clang counted it to.
  uint64_t End = 0, Counted = 0, Padding = 0;
  for (auto [Index, Part] : enumerate(Ty->elements())) {
    uint64_t CountedSize = DL.getTypeSizeInBits(Part) / 8;
    if (isPadding(Part)) {
      Offsets.push_back(End);
      Padding += CountedSize;
      continue;
    }
    uint64_t Size = getChosenSize(Part, DL);
    uint64_t Start =
        Ty->isPacked() ? Counted + Padding : getPartOffset(Ty, Index, DL);
    bool IsNext = Ty->isPacked() &&
                  Start == getNextOffset(Counted, Part, CountedSize, DL);
    Offsets.push_back(IsNext ? getNextOffset(End, Part, Size, DL) : Start);
    End = Offsets.back() + Size;
    Counted = Start + CountedSize;
    Padding = 0;
  }
  Offsets.push_back(End);
  return Offsets;
}

bool SPIRV::translateOffset(Offset &Place, Type *Ty, const DataLayout &DL) {
  // Each level of the type moves its share of the offset from one to the other.
  Offset Rest = Place;
  Place.Bytes = 0;
  for (int64_t &Scale : make_second_range(Place.Terms))
    Scale = 0;
  while (!hasChosenLayout(Ty)) {
    if (Type *Element = getRepeated(Ty)) {
      int64_t Stride = DL.getTypeAllocSize(Element);
      int64_t ChosenStride =
          alignTo(getChosenSize(skipPadding(Element), DL), Row);
      for (auto [From, To] : zip(Rest.Terms, Place.Terms)) {
        To.second += From.second / Stride * ChosenStride;
        From.second %= Stride;
      }
      int64_t Count = divideFloorSigned(Rest.Bytes, Stride);
      Place.Bytes += Count * ChosenStride;
      Rest.Bytes -= Count * Stride;
      Ty = skipPadding(Element);
      continue;
    }
    auto *Struct = cast<StructType>(Ty);
    if (Rest.Bytes < 0)
      return false;
    unsigned Index =
        DL.getStructLayout(Struct)->getElementContainingOffset(Rest.Bytes);
    Place.Bytes += getChosenOffsets(Struct, DL)[Index];
    Rest.Bytes -= getPartOffset(Struct, Index, DL);
    Ty = getPart(Struct, Index);
  }
  // What is left must stay inside the member that has been reached.
  Place.Bytes += Rest.Bytes;
  for (auto [From, To] : zip(Rest.Terms, Place.Terms)) {
    if (uint64_t(std::abs(From.second)) > alignTo(DL.getTypeAllocSize(Ty), Row))
      return false;
    To.second += From.second;
  }
  return true;
}
