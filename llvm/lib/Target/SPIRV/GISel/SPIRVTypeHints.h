//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Looks ahead to the uses of a register whose definition leaves its type open,
/// such as a phi of constants or a load through a byte pointer. Each register
/// is searched once, so all the searches of a function take linear time
/// together.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVTYPEHINTS_H
#define LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVTYPEHINTS_H

#include "GISel/SPIRVTypedBuilder.h"

namespace llvm::SPIRV {

class TypeHints {
public:
  explicit TypeHints(TypedBuilder &B) : B(B), MRI(B.MRI) {}

  /// The type that the users of \p Reg want, or null if none cares.
  Type *getWanted(Register Reg);
  /// The same, with integers or a byte pointer if none cares.
  Type *getWantedOrDefault(Register Reg);

  /// The type of a register of shape \p Shape that shares the lanes, or the
  /// pointee, of \p Like. If that is null: integers, or a byte pointer.
  Type *reshape(Type *Like, LLT Shape);

private:
  Type *getProduced(Register Reg);
  Type *getAccessed(const MachineInstr &Access);
  Type *getWantedBy(const MachineOperand &Use);
  Type *examine(Register Reg, SmallVectorImpl<Register> &Pending);

  TypedBuilder &B;
  MachineRegisterInfo &MRI;
  DenseMap<Register, Type *> Found;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVTYPEHINTS_H
