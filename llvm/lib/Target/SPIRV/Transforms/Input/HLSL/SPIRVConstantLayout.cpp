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

static uint64_t getChosenSize(Type *Ty, const DataLayout &DL) {
  return DL.getTypeSizeInBits(Ty) / 8;
}

uint64_t SPIRV::getChosenOffset(StructType *Ty, unsigned Index,
                                const DataLayout &DL) {
  if (!Ty->isPacked())
    return getPartOffset(Ty, Index, DL);
  uint64_t Sum = 0;
  for (Type *Part : Ty->elements().take_front(Index))
    Sum += getChosenSize(Part, DL);
  return Sum;
}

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

static uint64_t getChosenStride(Type *Element, const DataLayout &DL) {
  return isPadded(Element) ? getChosenSize(getPart(Element, 0), DL) +
                                 getChosenSize(getPart(Element, 1), DL)
                           : DL.getTypeAllocSize(Element).getFixedValue();
}

bool SPIRV::hasChosenLayout(Type *Ty, const DataLayout &DL) {
  if (!Ty->isAggregateType())
    return true;
  if (auto *Struct = dyn_cast<StructType>(Ty); Struct && getNumParts(Ty)) {
    unsigned Last = getNumParts(Ty) - 1;
    if (getChosenOffset(Struct, Last, DL) != getPartOffset(Ty, Last, DL))
      return false;
  }
  return all_of(Ty->subtypes(),
                [&](Type *Part) { return hasChosenLayout(Part, DL); });
}

bool SPIRV::translateOffset(Offset &Place, Type *Ty, const DataLayout &DL) {
  int64_t Rest = Place.Bytes.getSExtValue(), Chosen = 0;
  SmallPtrSet<Value *, 4> Translated;
  while (!hasChosenLayout(Ty, DL)) {
    if (Type *Element = getRepeated(Ty)) {
      int64_t Stride = DL.getTypeAllocSize(Element);
      int64_t ChosenStride = getChosenStride(Element, DL);
      for (auto &[Index, Scale] : Place.Scales)
        if (Scale.srem(Stride) == 0 && Translated.insert(Index).second)
          Scale = Scale.sdiv(Stride) * ChosenStride;
      int64_t Count = divideFloorSigned(Rest, Stride);
      Chosen += Count * ChosenStride;
      Rest -= Count * Stride;
      Ty = Element;
      continue;
    }
    auto *Struct = cast<StructType>(Ty);
    if (Rest < 0)
      return false;
    unsigned Index =
        DL.getStructLayout(Struct)->getElementContainingOffset(Rest);
    Chosen += getChosenOffset(Struct, Index, DL);
    Rest -= getPartOffset(Struct, Index, DL);
    Ty = getPart(Struct, Index);
  }
  Place.Bytes = Chosen + Rest;
  // The other indices must stay inside the member that has been reached.
  return all_of(Place.Scales, [&](auto &Term) {
    return Translated.contains(Term.first) ||
           Term.second.abs().ult(alignTo(DL.getTypeAllocSize(Ty), 16) + 1);
  });
}
