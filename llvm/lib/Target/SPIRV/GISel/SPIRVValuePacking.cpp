//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GISel/SPIRVValuePacking.h"
#include "GISel/SPIRVExpansions.h"
#include "Target/SPIRVSubtarget.h"
#include "llvm/CodeGen/LowLevelTypeUtils.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {

/// Where a leaf of an IR value lies in the packed value.
struct Place {
  Type *IRType;
  Type *Ty;
  SmallVector<Word, 4> Path;

  /// The stand-in for a leaf is one scalar, or an array of them.
  Type *getPieceType() const { return Ty->isArrayTy() ? getPart(Ty, 0) : Ty; }

  void addPath(MachineInstrBuilder &MIB, unsigned Piece) const {
    for (Word Index : Path)
      MIB.addImm(Index);
    if (Ty->isArrayTy())
      MIB.addImm(Piece);
  }
};

} // namespace

bool SPIRV::isPassedDirectly(Type *IRType, Type *Ty) {
  if (IRType->isAggregateType() || Ty->isAggregateType())
    return false;
  return IRType->isPtrOrPtrVectorTy() || isHandle(Ty) ||
         IRType->getScalarSizeInBits() == Ty->getScalarSizeInBits();
}

static Place locate(TypeMapper &Mapper, Type *Leaf, uint64_t Offset,
                    Type *Packed) {
  const DataLayout &DL = Mapper.getDataLayout();
  Place Found{Leaf, Mapper.getMemoryType(Leaf), {}};
  while (Packed != Found.Ty) {
    APInt Rest(64, Offset);
    Found.Path.push_back(DL.getGEPIndexForOffset(Packed, Rest)->getZExtValue());
    Offset = Rest.getZExtValue();
  }
  return Found;
}

static void locateLeaves(TypeMapper &Mapper, Type *IRType, uint64_t Offset,
                         Type *Packed, SmallVectorImpl<Place> &Places) {
  if (IRType->isEmptyTy())
    return;
  bool IsElement =
      Packed->isArrayTy() &&
      findFirstPart(Packed, [&](Type *Part) { return Part == IRType; }).Ty;
  if (!IRType->isAggregateType() &&
      (Mapper.getNativeShapes().hasAllWidths() || IsElement))
    return Places.push_back(locate(Mapper, IRType, Offset, Packed));
  // Otherwise each leaf is a member.
  if (!IRType->isAggregateType()) {
    Word Index = Places.size();
    return Places.push_back(Packed->isStructTy()
                                ? Place{IRType, getPart(Packed, Index), {Index}}
                                : Place{IRType, Packed, {}});
  }
  const DataLayout &DL = Mapper.getDataLayout();
  for (unsigned I : seq(getNumParts(IRType)))
    locateLeaves(Mapper, getPart(IRType, I),
                 Offset + getPartOffset(IRType, I, DL), Packed, Places);
}

static bool hasWidth(MachineIRBuilder &B, LLT Shape) {
  return getEnvironment(B.getMF()).Shapes.hasWidth(Shape.getScalarSizeInBits());
}

/// The pieces of \p Leaf, less those that are only padding.
static SmallVector<Register> splitLeaf(MachineIRBuilder &B, Register Leaf,
                                       const Place &Where) {
  if (isPassedDirectly(Where.IRType, Where.Ty))
    return {Leaf};
  LLT Shape = B.getMRI()->getType(Leaf);
  LLT Piece = Shape.getScalarType();
  if (!hasWidth(B, Shape)) {
    Piece = getLLTForType(*Where.getPieceType(), B.getDataLayout());
    if (Shape.isVector())
      Leaf = B.buildBitcast(LLT::scalar(Shape.getSizeInBits()), Leaf).getReg(0);
    Shape = LLT::scalar(alignTo(Shape.getSizeInBits().getFixedValue(),
                                Piece.getScalarSizeInBits()));
    Leaf = B.buildZExtOrTrunc(Shape, Leaf).getReg(0);
  }
  return splitInto(B, Piece, Leaf);
}

Register SPIRV::packValue(TypedBuilder &B, Type *IRType,
                          ArrayRef<Register> Leaves, Type *Ty) {
  if (isPassedDirectly(IRType, Ty))
    return Leaves.front();
  SmallVector<Place> Places;
  locateLeaves(B.Info.getMapper(), IRType, 0, Ty, Places);

  Register Packed = B.build(OpUndef, Ty).getReg(0);
  for (auto [Leaf, Where] : zip(Leaves, Places)) {
    SmallVector<Register> Pieces = splitLeaf(B.Generic, Leaf, Where);
    for (auto [Index, Piece] : enumerate(Pieces)) {
      Register Part = B.use(Piece, Where.getPieceType());
      if (!Ty->isAggregateType())
        return Part;
      auto Insert = B.build(OpCompositeInsert, Ty).addUse(Part).addUse(Packed);
      Where.addPath(Insert, Index);
      Packed = Insert.getReg(0);
    }
  }
  return Packed;
}

/// Defines \p Leaf from the pieces that splitLeaf made of it.
static void joinLeaf(MachineIRBuilder &B, Register Leaf,
                     ArrayRef<Register> Pieces) {
  LLT Shape = B.getMRI()->getType(Leaf);
  LLT Piece = B.getMRI()->getType(Pieces.front());
  if (Shape == Piece || (Shape.isVector() && hasWidth(B, Shape)))
    return joinInto(B, Leaf, Pieces);
  Register Bits = Pieces.front();
  if (Pieces.size() > 1)
    Bits = B.buildMergeValues(
                LLT::scalar(Pieces.size() * Piece.getSizeInBits()), Pieces)
               .getReg(0);
  B.buildCast(Leaf,
              B.buildZExtOrTrunc(LLT::scalar(Shape.getSizeInBits()), Bits));
}

void SPIRV::unpackValue(TypedBuilder &B, Type *IRType,
                        ArrayRef<Register> Leaves, Register Packed) {
  Type *Ty = B.Info.getType(Packed);
  SmallVector<Place> Places;
  locateLeaves(B.Info.getMapper(), IRType, 0, Ty, Places);

  for (auto [Leaf, Where] : zip(Leaves, Places)) {
    LLT Shape = B.MRI.getType(Leaf);
    Type *PieceTy = Where.getPieceType();
    LLT Piece = Shape.isPointerOrPointerVector()
                    ? Shape.getScalarType()
                    : getLLTForType(*PieceTy, B.Generic.getDataLayout());
    SmallVector<Register> Pieces;
    for (unsigned Index :
         seq(divideCeil(Shape.getSizeInBits(), Piece.getSizeInBits()))) {
      if (!Ty->isAggregateType()) {
        B.MRI.setType(Packed, Piece);
        Pieces.push_back(Packed);
        break;
      }
      auto Extract = B.build(OpCompositeExtract, PieceTy, Piece).addUse(Packed);
      Where.addPath(Extract, Index);
      Pieces.push_back(Extract.getReg(0));
    }
    joinLeaf(B.Generic, Leaf, Pieces);
  }
}
