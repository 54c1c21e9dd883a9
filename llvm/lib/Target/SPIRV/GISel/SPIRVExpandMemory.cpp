//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Expands accesses at types that SPIR-V lacks, and arithmetic on pointers. An
/// access is only ever split: widening it could reach past the object.
///
//===----------------------------------------------------------------------===//

#include "GISel/SPIRVExpansions.h"
#include "Mapping/SPIRVTypes.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"

using namespace llvm;
using namespace llvm::SPIRV;

static LLT getIntegerShape(LLT Shape) {
  return Shape.changeElementType(LLT::scalar(Shape.getScalarSizeInBits()));
}

namespace {

/// An access as a row of equal ones that SPIR-V has.
struct SplitAccess {
  SplitAccess(MachineIRBuilder &B, MachineInstr &MI)
      : B(B), Access(cast<GLoadStore>(MI)), Value(Access.getReg(0)),
        Shape(B.getMRI()->getType(Value)),
        Bits(LLT::scalar(Shape.getSizeInBits())) {
    uint64_t Bytes = Shape.getSizeInBytes();
    bool ByLane = Shape.isVector() && !Access.isAtomic() &&
                  isNativeWidth(Shape.getScalarSizeInBits());
    Whole = ByLane ? Shape : LLT::scalar(Bytes * 8);
    Piece =
        ByLane ? Shape.getElementType() : LLT::scalar(MinAlign(Bytes, 8) * 8);
    Count = Bytes / Piece.getSizeInBytes();
  }

  Register getAddress(unsigned Index) {
    Register Base = Access.getPointerReg(), Address;
    B.materializeObjectPtrOffset(Address, Base,
                                 getIntegerShape(B.getMRI()->getType(Base)),
                                 Index * Piece.getSizeInBytes());
    return Address;
  }

  MachineMemOperand &getMemory(unsigned Index) {
    return *B.getMF().getMachineMemOperand(
        &Access.getMMO(), Index * Piece.getSizeInBytes(), Piece);
  }

  MachineIRBuilder &B;
  GLoadStore &Access;
  Register Value;
  /// The value's shape, and an integer of as many bits.
  LLT Shape, Bits;
  /// The shape of all the bytes that are accessed, and of each access.
  LLT Whole, Piece;
  unsigned Count;
};

} // namespace

void SPIRV::expandLoad(MachineIRBuilder &B, MachineInstr &MI) {
  SplitAccess Load(B, MI);
  SmallVector<Register> Pieces;
  for (unsigned I : seq(Load.Count))
    Pieces.push_back(
        B.buildLoad(Load.Piece, Load.getAddress(I), Load.getMemory(I))
            .getReg(0));
  if (Load.Whole == Load.Shape)
    return joinInto(B, Load.Value, Pieces);
  Register Bytes = B.getMRI()->createGenericVirtualRegister(Load.Whole);
  joinInto(B, Bytes, Pieces);
  B.buildCast(Load.Value, B.buildZExtOrTrunc(Load.Bits, Bytes));
}

void SPIRV::expandStore(MachineIRBuilder &B, MachineInstr &MI) {
  SplitAccess Store(B, MI);
  Register Bytes = Store.Value;
  if (Store.Whole != Store.Shape)
    Bytes = B.buildZExtOrTrunc(Store.Whole, B.buildCast(Store.Bits, Bytes))
                .getReg(0);
  for (auto [I, Piece] : enumerate(splitInto(B, Store.Piece, Bytes)))
    B.buildStore(Piece, Store.getAddress(I), Store.getMemory(I));
}

/// OpPtrEqual needs SPIR-V 1.4 and equal pointees, and cannot order.
void SPIRV::expandPointerCompare(MachineIRBuilder &B, MachineInstr &MI) {
  auto &Compare = cast<GICmp>(MI);
  LLT Integer = getIntegerShape(B.getMRI()->getType(Compare.getLHSReg()));
  auto Left = B.buildPtrToInt(Integer, Compare.getLHSReg());
  auto Right = B.buildPtrToInt(Integer, Compare.getRHSReg());
  B.buildICmp(Compare.getCond(), Compare.getReg(0), Left, Right);
}

/// An offset keeps what the pointer is based on, which a cast would lose.
void SPIRV::expandPointerMask(MachineIRBuilder &B, MachineInstr &MI) {
  auto [Result, Pointer, Mask] = MI.getFirst3Regs();
  LLT Integer = B.getMRI()->getType(Mask);
  auto Address = B.buildPtrToInt(Integer, Pointer);
  auto Masked = B.buildAnd(Integer, Address, Mask);
  B.buildPtrAdd(Result, Pointer, B.buildSub(Integer, Masked, Address));
}
