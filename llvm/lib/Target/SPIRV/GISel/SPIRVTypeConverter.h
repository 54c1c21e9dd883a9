//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Provides a register at the type that a use needs. A conversion stands right
/// after the definition, so one serves all the uses, those in phis included.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVTYPECONVERTER_H
#define LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVTYPECONVERTER_H

#include "GISel/SPIRVTypedBuilder.h"
#include "llvm/ADT/BitVector.h"

namespace llvm::SPIRV {

class TypeConverter {
public:
  explicit TypeConverter(MachineFunction &MF) : Generic(MF), B(Generic) {}

  /// A constant has no type of its own: it takes that of its first use, and is
  /// copied for the others.
  void markConstant(Register Reg);
  bool isConstant(Register Reg) const {
    return Reg.virtRegIndex() < Constants.size() &&
           Constants[Reg.virtRegIndex()];
  }

  /// Null for a constant, and for a register whose turn has not come.
  Type *getOwnType(Register Reg) const {
    return isConstant(Reg) ? nullptr : B.Info.getType(Reg);
  }

  Register convert(Register Reg, Type *To) {
    return B.Info.getType(Reg) == To ? Reg : convertToOther(Reg, To);
  }
  void convert(MachineOperand &Use, Type *To) {
    Use.setReg(convert(Use.getReg(), To));
  }

  /// The same for a pointer that is only accessed, and so may be any first
  /// part.
  void convertAddress(MachineOperand &Use, Type *To);

private:
  Register buildFirstPart(Register Pointer, Type *To, unsigned Depth);
  bool mayStepFromFirstPart(Register Pointer, unsigned Depth) const;
  Register convertToOther(Register Reg, Type *To);
  void setConstantType(MachineInstr &Def, Type *Ty);
  Register buildConversion(Register Reg, Type *To);
  MachineInstrBuilder buildAfter(Register Reg, unsigned Opcode, Type *Ty);

  MachineIRBuilder Generic;
  TypedBuilder B;
  BitVector Constants;
  DenseMap<std::pair<Register, Type *>, Register> Conversions, AccessedParts;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVTYPECONVERTER_H
