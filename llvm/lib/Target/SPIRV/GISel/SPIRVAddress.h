//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Takes byte arithmetic on a pointer apart, and finds the indices that give
/// the same address in the layout of a type.
///
/// Mesa takes an index at its word: one beyond its array reads nothing, even if
/// the next member lies there. So a run-time index goes into an inner array
/// only if its bits keep it in range, or the IR itself indexed that array.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVADDRESS_H
#define LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVADDRESS_H

#include "Mapping/SPIRVTypeMapper.h"
#include "llvm/CodeGen/Register.h"

namespace llvm {
class GISelValueTracking;
class MachineInstr;
} // namespace llvm

namespace llvm::SPIRV {

/// A run-time part of an offset: Bytes, which is Index * Scale. If there is no
/// index, Scale is a power of two that divides it.
struct Term {
  Register Bytes, Index;
  int64_t Scale;
  /// The IR type that has an array, or a vector, which the term indexes.
  Type *Indexed = nullptr;
};

/// The way from a pointer to Root to the object of type End. Level 0 steps over
/// whole roots, and each later level goes into a part.
struct Path {
  struct Placement {
    unsigned Level;
    int64_t Stride = 0;
  };

  Type *Root, *End;
  /// The constant part of the index at each level.
  SmallVector<int64_t, 4> Indices;
  /// The level that each term of the address adds to.
  SmallVector<Placement, 2> Placements;
  /// Whether End is an element of an inner array or a vector.
  bool EndsInElement = false;
};

/// Base + Offset + the sum of the terms.
class Address {
public:
  /// Collects \p PtrAdd and the G_PTR_ADDs that lead to it.
  Address(MachineInstr &PtrAdd, GISelValueTracking &Values);

  /// The shortest path that accounts for the whole offset, if the layout of
  /// \p Root has one. \p IsWhole says that there is nothing around the root.
  std::optional<Path> explain(Type *Root, TypeMapper &Mapper,
                              bool IsWhole = false) const;

  Register Base;
  int64_t Offset = 0;
  SmallVector<Term, 2> Terms;
  bool IsInBounds = true;
  SmallVector<MachineInstr *, 4> Adds;

private:
  void addOffset(const MachineInstr &Add);
  bool staysInArray(const Path &Way, uint64_t Count, ArrayRef<Type *> Entered,
                    TypeMapper &Mapper) const;

  GISelValueTracking &Values;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_GISEL_SPIRVADDRESS_H
