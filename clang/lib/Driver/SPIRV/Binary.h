//===- Binary.h - A module that the linker can edit -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_SPIRV_BINARY_H
#define LLVM_CLANG_LIB_DRIVER_SPIRV_BINARY_H

#include "spirv/unified1/spirv.hpp11"
#include <functional>
#include <string>
#include <unordered_set>
#include <vector>

namespace clang::driver::spirv {

using IDSet = std::unordered_set<uint32_t>;

struct Instruction {
  /// The first is the bare opcode; its length is added on writing.
  std::vector<uint32_t> Words;
  /// Where in the words it refers to IDs.
  std::vector<uint16_t> Uses;
  uint32_t Result = 0;
  /// The function that it is part of, or 0.
  uint32_t Function = 0;

  bool is(spv::Op Opcode) const {
    return Words.front() == static_cast<uint32_t>(Opcode);
  }
  bool isOneOf(std::initializer_list<spv::Op> Opcodes) const;
  bool hasType() const { return Result && !Uses.empty() && Uses.front() == 1; }
  bool isGlobalVariable() const { return is(spv::Op::OpVariable) && !Function; }
  bool isDebugInfo() const { return is(spv::Op::OpExtInst) && !Function; }
  bool decoratesWith(spv::Decoration Kind) const {
    return is(spv::Op::OpDecorate) && Words[2] == static_cast<uint32_t>(Kind);
  }
  /// The ID that it names, decorates or describes as an entry point, or 0.
  uint32_t getAnnotated() const;
  std::string getString(unsigned Index) const {
    return reinterpret_cast<const char *>(&Words[Index]);
  }
};

struct Binary {
  /// Adds the next instruction of a module that is being read.
  void append(Instruction Inst);
  std::vector<uint32_t> write() const;

  /// Numbers the IDs from \p First on, without gaps.
  void renumber(uint32_t First);
  /// Removes what defines or annotates these IDs, whole functions included.
  void erase(IDSet Dead);
  void eraseIf(const std::function<bool(const Instruction &)> &Matches);

  uint32_t Version = 0;
  uint32_t Bound = 1;
  std::vector<Instruction> Instructions;
};

} // namespace clang::driver::spirv

#endif // LLVM_CLANG_LIB_DRIVER_SPIRV_BINARY_H
