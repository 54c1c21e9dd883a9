//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A numeric operation that Vulkan lacks, and the tables that expand it.
///
/// A row has the names that it serves: those of OpenCL.std, and of core
/// instructions without "Op". SPIRVSignature.h explains its signature.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SHADER_MATH_SPIRVMATHCALL_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SHADER_MATH_SPIRVMATHCALL_H

#include "Mapping/SPIRVInstructionCall.h"
#include "Target/SPIRVEnvironment.h"
#include "Transforms/Utils/SPIRVLanes.h"

namespace llvm::SPIRV {

class MathLibrary;
struct MathCall;

struct MathFunction {
  StringLiteral Names;
  StringLiteral Signature;
  /// Builds the value or, if there is none, any instruction. Returns null if
  /// the operands do not fit after all.
  Value *(*Expand)(const MathCall &);
  /// What the expander needs to know, such as an intrinsic.
  unsigned Detail = 0;
};

ArrayRef<MathFunction> getFloatFunctions();
ArrayRef<MathFunction> getIntegerFunctions();
ArrayRef<MathFunction> getDataFunctions();
const MathFunction *findMathFunction(StringRef Name);

/// Whether a conversion is from double to half, which drivers get wrong.
inline bool skipsFloat(const Type *From, const Type *To) {
  return From->getScalarType()->isDoubleTy() && To->getScalarType()->isHalfTy();
}

struct MathCall {
  IRBuilder<> &B;
  MathLibrary &Library;
  const Environment &Env;
  StringRef Name = "";
  Type *Ty = nullptr;
  SmallVector<Value *, 4> Operands = {};
  /// Whether the user has traded precision for speed.
  bool IsApproximate = false;
  bool Saturates = false;
  std::optional<FPRoundingMode::Kind> Rounding = std::nullopt;
  unsigned Detail = 0;

  Value *operator[](unsigned Index) const { return Operands[Index]; }

  /// Expands the operation \p Other, with the options of this one.
  Value *expand(StringRef Other, Type *Result, ArrayRef<Value *> With) const;
  /// Calls \p Function of the library for \p Real on each lane. Integers are
  /// cast to fit.
  Value *callLibrary(StringRef Function, Type *Real, Type *Result,
                     ArrayRef<Value *> With) const;

  /// The bits of floats, as integers.
  Value *getBits(Value *Floats) const;
  Value *getAbs(Value *Floats) const {
    return B.CreateUnaryIntrinsic(Intrinsic::fabs, Floats);
  }
};

/// Calls the intrinsic that is the detail, on the operands.
Value *expandAsIntrinsic(const MathCall &Call);

/// The halves with these \p Bits, as the result of \p Call.
Value *convertFromHalfBits(const MathCall &Call, Value *Bits);
/// \p Mode is an FPRoundingMode, or null for the default one.
Value *convertToHalfBits(const MathCall &Call, Value *Floats, Value *Mode);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SHADER_MATH_SPIRVMATHCALL_H
