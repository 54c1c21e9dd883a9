//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The generic opcodes that fix the types of their operands, and the one SPIR-V
/// instruction that each is. Type assignment and selection both read this.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVOPERATIONS_H
#define LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVOPERATIONS_H

#include "GISel/SPIRVTypedBuilder.h"

namespace llvm::SPIRV {

struct Operation {
  /// An integer of one bit is a bool.
  enum Kind : uint8_t { None, Int, Float };

  Kind Result = None, Operands = None;
  /// The machine opcode, or 0 if the selector has to look closer.
  uint16_t Opcode = 0;
  /// For OpExtInst, the instruction of OpenCL.std and, if it has one, of
  /// GLSL.std.450.
  uint16_t InOpenCL = 0, InGLSL = 0;

  explicit operator bool() const { return Result != None; }
};

Operation getOperation(unsigned GenericOpcode);

inline Type *getType(const TypedBuilder &B, Operation::Kind Kind,
                     Register Reg) {
  LLT Shape = B.MRI.getType(Reg);
  return Kind == Operation::Float ? B.getFloatType(Shape) : B.getIntType(Shape);
}

/// Whether \p MI only moves values or lanes, so that any type will do if its
/// result and its moved operands agree.
bool isMove(const MachineInstr &MI);
/// Whether \p Operand of a move is a value, not a condition or an index.
bool isMoved(const MachineOperand &Operand);

/// Whether \p MI defines a constant or an undefined value.
bool isConstant(const MachineInstr &MI, const MachineRegisterInfo &MRI);

/// Whether \p Use is where a load, a store or an atomic takes place.
bool isAddress(const MachineOperand &Use);
/// Whether \p Pointer is the address of a whole variable.
bool isVariable(Register Pointer, const MachineRegisterInfo &MRI);

/// The type of the parameter that \p Argument of an OpFunctionCall is for.
Type *getParameterType(TypeMapper &Mapper, const MachineOperand &Argument);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVOPERATIONS_H
