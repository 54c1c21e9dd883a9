//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the resources that a module's handles stand for, and numbers those
/// whose binding is implicit.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVBINDINGS_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVBINDINGS_H

#include "Mapping/SPIRVResource.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/IntrinsicInst.h"

namespace llvm::SPIRV {

/// Whether \p V is a call that makes the handle of a resource or its counter.
bool isBinding(const Value *V);

/// The index in its array of resources that such a call has.
Value *getArrayIndex(const CallInst &Binding);

class BindingTable {
public:
  /// Declares each resource as SPIRVResource.h describes.
  explicit BindingTable(Module &M);

  /// The declaration for \p Handle, if it is such a call.
  Function *lookup(const Value *Handle) const { return Roots.lookup(Handle); }

  /// Gives the resources that have been used their bindings, where these are
  /// implicit.
  void numberImplicit();

private:
  /// The set, the binding or else the place in the order of declarations,
  /// whether it is implicit, and the type.
  using Key = std::tuple<Word, Word, unsigned, Type *>;

  void add(CallInst &Call);

  MapVector<Key, Function *> Declared;
  DenseMap<const Value *, Function *> Roots;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_INPUT_HLSL_SPIRVBINDINGS_H
