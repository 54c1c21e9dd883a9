//===- Binary.cpp - A module that the linker can edit ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Binary.h"
#include <algorithm>
#include <unordered_map>

using namespace clang::driver::spirv;
using spv::Op;

bool Instruction::isOneOf(std::initializer_list<Op> Opcodes) const {
  return std::any_of(Opcodes.begin(), Opcodes.end(),
                     [&](Op Opcode) { return is(Opcode); });
}

uint32_t Instruction::getAnnotated() const {
  return isOneOf({Op::OpName, Op::OpMemberName, Op::OpDecorate,
                  Op::OpDecorateId, Op::OpDecorateString, Op::OpMemberDecorate,
                  Op::OpMemberDecorateString, Op::OpEntryPoint,
                  Op::OpExecutionMode, Op::OpExecutionModeId})
             ? Words[Uses.front()]
             : 0;
}

void Binary::append(Instruction Inst) {
  Instruction *Last = Instructions.empty() ? nullptr : &Instructions.back();
  if (Inst.is(Op::OpFunction)) {
    Inst.Function = Inst.Result;
    if (Last && Last->is(Op::OpLine))
      Last->Function = Inst.Result;
  } else if (Last && !Last->is(Op::OpFunctionEnd)) {
    Inst.Function = Last->Function;
  }
  Instructions.push_back(std::move(Inst));
}

void Binary::renumber(uint32_t First) {
  std::unordered_map<uint32_t, uint32_t> Numbers;
  Numbers.reserve(Instructions.size());
  auto Change = [&](uint32_t &ID) {
    ID = Numbers.try_emplace(ID, First + Numbers.size()).first->second;
  };
  for (Instruction &Inst : Instructions) {
    for (uint16_t Index : Inst.Uses)
      Change(Inst.Words[Index]);
    if (Inst.Function)
      Change(Inst.Function);
    if (Inst.Result) {
      Change(Inst.Result);
      Inst.Words[1 + Inst.hasType()] = Inst.Result;
    }
  }
  Bound = First + Numbers.size();
}

std::vector<uint32_t> Binary::write() const {
  // The generator is LLVM's SPIR-V backend.
  std::vector<uint32_t> Words = {spv::MagicNumber, Version, 43 << 16, Bound, 0};
  for (const Instruction &Inst : Instructions) {
    Words.push_back(Inst.Words.size() << spv::WordCountShift | Inst.Words[0]);
    Words.insert(Words.end(), Inst.Words.begin() + 1, Inst.Words.end());
  }
  return Words;
}

void Binary::erase(IDSet Dead) {
  // What a function holds has annotations of its own.
  for (const Instruction &Inst : Instructions)
    if (Inst.Result && Dead.count(Inst.Function))
      Dead.insert(Inst.Result);

  for (Instruction &Inst : Instructions) {
    if (!Inst.is(Op::OpGroupDecorate))
      continue;
    // Its operands are all IDs.
    Inst.Words.erase(
        std::remove_if(Inst.Words.begin() + 2, Inst.Words.end(),
                       [&](uint32_t ID) { return Dead.count(ID); }),
        Inst.Words.end());
    Inst.Uses.resize(Inst.Words.size() - 1);
  }
  eraseIf([&](const Instruction &Inst) {
    return Dead.count(Inst.Result) || Dead.count(Inst.Function) ||
           Dead.count(Inst.getAnnotated());
  });
}

void Binary::eraseIf(const std::function<bool(const Instruction &)> &Matches) {
  Instructions.erase(
      std::remove_if(Instructions.begin(), Instructions.end(), Matches),
      Instructions.end());
}
