//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the passes over IR decide about pointers, kept as metadata for the
/// stages that make their types.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVTYPEMARKS_H
#define LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVTYPEMARKS_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm {
class Function;
class GetElementPtrInst;
class LLVMContext;
class MDNode;
class Module;
class Type;
} // namespace llvm

namespace llvm::SPIRV {

/// Makes address space 0 mean generic instead of private, in all of \p M.
void setFlatAddressing(Module &M);
bool hasFlatAddressing(const Module &M);

/// Records what the pointer parameters of \p F point to, as IR types. Null
/// stands for bytes, and for a parameter that is no pointer.
MDNode *encodePointees(LLVMContext &Context, ArrayRef<Type *> Pointees);
Type *decodePointee(const MDNode *Pointees, unsigned Parameter);
void setPointees(Function &F, MDNode *Pointees);
MDNode *getPointees(const Function &F);
Type *getRecordedPointee(const Function &F, unsigned Parameter);

/// Keeps the type that \p GEP indexes. Machine IR holds it as the "PC sections"
/// of an instruction, the one kind of metadata that translation keeps.
void recordIndexedType(GetElementPtrInst &GEP);
Type *getIndexedType(const MDNode *PCSections);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVTYPEMARKS_H
