//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Declares each type on its first use.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVTYPETABLE_H
#define LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVTYPETABLE_H

#include "Emit/SPIRVModuleBuilder.h"
#include <map>

namespace llvm {
class ConstantInt;
class TargetExtType;
class Type;
} // namespace llvm

namespace llvm::SPIRV {

class TypeTable {
public:
  explicit TypeTable(ModuleBuilder &Builder) : Builder(Builder) {}

  /// \p Ty is one of the types of SPIRVTypes.h, or a function of them.
  Id get(Type *Ty) {
    Id Known = Types.lookup(Ty);
    return Known ? Known : declare(Ty);
  }

  /// An integer constant, such as the length of an array or an index.
  Id getInteger(const ConstantInt *Value);

private:
  Id declare(Type *Ty);
  unsigned describe(Type *Ty, Words &Operands);
  void describeInlineOperand(Type *Operand, Words &Operands);
  unsigned describeHandle(TargetExtType &Handle, Words &Operands);

  ModuleBuilder &Builder;
  DenseMap<Type *, Id> Types;
  DenseMap<const ConstantInt *, Id> Integers;
  /// The types of a shader of HLSL, by their opcodes and operands.
  std::map<Words, Id> Spelt;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVTYPETABLE_H
