//===- Binary.cpp - A module that the linker can edit ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Binary.h"
#include <algorithm>

using namespace clang::driver::spirv;
using spv::Op;

uint32_t Instruction::getAnnotated() const {
  for (Op Opcode :
       {Op::OpName, Op::OpDecorate, Op::OpDecorateId, Op::OpDecorateString,
        Op::OpEntryPoint, Op::OpExecutionMode, Op::OpExecutionModeId})
    if (is(Opcode))
      return Words[Uses.front()];
  return 0;
}

namespace {

struct Reader {
  void read(const spv_parsed_instruction_t &Parsed);

  std::vector<Instruction> &Instructions;
  uint32_t Offset;
  uint32_t Function = 0;
};

} // namespace

void Reader::read(const spv_parsed_instruction_t &Parsed) {
  Instruction Inst;
  Inst.Words.assign(Parsed.words, Parsed.words + Parsed.num_words);
  Inst.Words.front() = Parsed.opcode;
  for (unsigned I = 0; I != Parsed.num_operands; ++I) {
    uint16_t Index = Parsed.operands[I].offset;
    switch (Parsed.operands[I].type) {
    case SPV_OPERAND_TYPE_RESULT_ID:
      Inst.Result = Inst.Words[Index] += Offset;
      break;
    case SPV_OPERAND_TYPE_ID:
    case SPV_OPERAND_TYPE_TYPE_ID:
    case SPV_OPERAND_TYPE_SCOPE_ID:
    case SPV_OPERAND_TYPE_MEMORY_SEMANTICS_ID:
      Inst.Words[Index] += Offset;
      Inst.Uses.push_back(Index);
      break;
    default:
      break;
    }
  }

  if (Inst.is(Op::OpFunction)) {
    Function = Inst.Result;
    if (Instructions.back().is(Op::OpLine))
      Instructions.back().Function = Function;
  }
  Inst.Function = Function;
  if (Inst.is(Op::OpFunctionEnd))
    Function = 0;
  Instructions.push_back(std::move(Inst));
}

Binary Binary::read(const spvtools::Context &Context,
                    const std::vector<uint32_t> &Words, uint32_t Offset) {
  auto Visit = [](void *State, const spv_parsed_instruction_t *Parsed) {
    static_cast<Reader *>(State)->read(*Parsed);
    return SPV_SUCCESS;
  };
  Binary Result = {Words[1], Words[3] + Offset, {}};
  Reader State = {Result.Instructions, Offset};
  spvBinaryParse(Context.CContext(), &State, Words.data(), Words.size(),
                 /*parse_header=*/nullptr, Visit, /*diagnostic=*/nullptr);
  return Result;
}

std::vector<uint32_t> Binary::write() const {
  // The generator is the linker of SPIRV-Tools.
  std::vector<uint32_t> Words = {spv::MagicNumber, Version, 17 << 16, Bound, 0};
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
