//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// How IR spells what only a Vulkan shader has.
///
/// Every pointer of the source is an integer there. Private and local memory,
/// and a kernel's arguments, are arrays of words, each with an address space of
/// its own: a pointer is cast to it right before an access, and tells the
/// offset in the array. In the 64-bit profile, a pointer into global memory is
/// a device address. In the portable one, each buffer is such an array too.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVSHADER_H
#define LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVSHADER_H

#include "Mapping/SPIRVTypes.h"
#include "llvm/CodeGenTypes/LowLevelType.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Module.h"

namespace llvm::SPIRV {

/// What the number of an array's address space says of it.
struct WordArray {
  /// The words of PushConstant are members, and only those of PushedArray can
  /// be indexed at run time.
  enum Kind : uint8_t {
    Private,
    Workgroup,
    PushConstant,
    Uniform,
    Storage,
    PushedArray
  };

  static std::optional<WordArray> find(unsigned AddrSpace);
  unsigned getAddressSpace() const;

  GlobalVariable *create(Module &M, uint64_t Bytes) const;
  GlobalVariable *getVariable(const Module &M) const;
  /// Whether the host supplies it.
  bool isBlock() const { return Where >= PushConstant; }
  /// The pointer to its first byte.
  uint64_t getStart(const DataLayout &DL) const;

  Align getElementSize() const { return Align(WordSize.value() * Lanes); }
  LLT getWordShape() const { return LLT::scalar(8 * WordSize.value()); }
  LLT getElementShape() const {
    return LLT::scalarOrVector(ElementCount::getFixed(Lanes), getWordShape());
  }

  Kind Where;
  Align WordSize;
  /// Tells the arrays of one kind apart. None has the index 0.
  unsigned Index = 0;
  /// The elements of a block may be vectors of 2 or 4 words.
  unsigned Lanes = 1;
};

/// The highest bits of a pointer into private or local memory say so, and no
/// other pointer has them. This is how many bits there are below those.
inline unsigned getTagShift(const DataLayout &DL) {
  return DL.getPointerSizeInBits() == 32 ? 28 : 56;
}

/// The IDs of the specialisation constants.
namespace SpecId {
enum : Word { WorkgroupSize = 0, GlobalOffset = 3, WorkDim = 6, FirstLocal };
} // namespace SpecId

/// A variable that stands for an i32 specialisation constant.
GlobalVariable *getSpecConstant(Module &M, Word Id, Word Default);
/// One that stands for the vector of the three that size a work-group.
constexpr StringLiteral WorkgroupSizeName = "spirv.spec.size";
GlobalVariable *findSpecConstant(const Module &M, Word Id);

/// Vulkan's equals of a kernel's scope and semantics.
Word getShaderScope(Word Given, MemoryModel::Kind Model);
Word getShaderSemantics(Word Given, Word Reach, MemoryModel::Kind Model);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVSHADER_H
