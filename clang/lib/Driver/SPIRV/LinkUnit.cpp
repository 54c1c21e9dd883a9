//===- LinkUnit.cpp - A module as the linker sees it ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LinkUnit.h"
#include <unordered_set>

using namespace clang::driver::spirv;

static constexpr size_t HeaderWords = 5;

namespace {

/// Gathers what the linker needs from each instruction in turn.
class Scanner {
public:
  void scan(const spv_parsed_instruction_t &Inst);
  LinkUnit finish(const Module &Input);

private:
  struct Instruction {
    /// The ID that it defines, names or decorates, or 0.
    uint32_t Subject;
    /// The function that it is part of, or 0.
    uint32_t Function;
    size_t Begin, End;
  };

  void scanDecoration(const spv_parsed_instruction_t &Inst);

  LinkUnit Unit;
  std::vector<uint32_t> Body;
  std::vector<Instruction> Instructions;
  std::unordered_set<uint32_t> Used, BuiltIns;
  uint32_t CurrentFunction = 0;
};

} // namespace

static uint32_t getWord(const spv_parsed_instruction_t &Inst, unsigned Index) {
  return Inst.words[Inst.operands[Index].offset];
}

static std::string getString(const spv_parsed_instruction_t &Inst,
                             unsigned Index) {
  return reinterpret_cast<const char *>(Inst.words +
                                        Inst.operands[Index].offset);
}

static bool isAnnotation(spv::Op Opcode) {
  return Opcode == spv::Op::OpName || Opcode == spv::Op::OpDecorate ||
         Opcode == spv::Op::OpDecorateId || Opcode == spv::Op::OpDecorateString;
}

void Scanner::scanDecoration(const spv_parsed_instruction_t &Inst) {
  auto Kind = static_cast<spv::Decoration>(getWord(Inst, 1));
  if (Kind == spv::Decoration::BuiltIn)
    BuiltIns.insert(getWord(Inst, 0));
  else if (Kind == spv::Decoration::LinkageAttributes)
    Unit.Symbols.push_back({getString(Inst, 2), getWord(Inst, 0),
                            static_cast<spv::LinkageType>(getWord(Inst, 3))});
}

void Scanner::scan(const spv_parsed_instruction_t &Inst) {
  auto Opcode = static_cast<spv::Op>(Inst.opcode);
  if (Opcode == spv::Op::OpDecorate)
    scanDecoration(Inst);
  else if (Opcode == spv::Op::OpEntryPoint)
    Unit.EntryPoints.push_back(getString(Inst, 2));
  else if (Opcode == spv::Op::OpFunction)
    CurrentFunction = Inst.result_id;
  else if (Opcode == spv::Op::OpMemoryModel)
    Unit.IsShader = static_cast<spv::MemoryModel>(Inst.words[2]) !=
                    spv::MemoryModel::OpenCL;

  // To name or decorate something is not to use it.
  bool Annotates = isAnnotation(Opcode);
  for (unsigned I = Annotates ? 1 : 0; I < Inst.num_operands; ++I)
    if (Inst.operands[I].type == SPV_OPERAND_TYPE_ID)
      Used.insert(getWord(Inst, I));

  Instructions.push_back({Annotates ? getWord(Inst, 0) : Inst.result_id,
                          CurrentFunction, Body.size(),
                          Body.size() + Inst.num_words});
  Body.insert(Body.end(), Inst.words, Inst.words + Inst.num_words);
  if (Opcode == spv::Op::OpFunctionEnd)
    CurrentFunction = 0;
}

LinkUnit Scanner::finish(const Module &Input) {
  std::unordered_set<uint32_t> Dead;
  std::vector<Symbol> Symbols;
  for (Symbol &S : Unit.Symbols) {
    if (S.Linkage == spv::LinkageType::Import && !Used.count(S.ID))
      Dead.insert(S.ID);
    else if (!BuiltIns.count(S.ID))
      Symbols.push_back(std::move(S));
  }
  Unit.Symbols = std::move(Symbols);

  // The parameters of a function go with it, and have annotations of their own.
  for (const Instruction &Inst : Instructions)
    if (Inst.Subject && Dead.count(Inst.Function))
      Dead.insert(Inst.Subject);

  Unit.Name = Input.Name;
  Unit.Words.assign(Input.Words.begin(), Input.Words.begin() + HeaderWords);
  for (const Instruction &Inst : Instructions)
    if (!Dead.count(Inst.Subject) && !Dead.count(Inst.Function))
      Unit.Words.insert(Unit.Words.end(), Body.data() + Inst.Begin,
                        Body.data() + Inst.End);
  return std::move(Unit);
}

std::optional<LinkUnit> LinkUnit::read(const spvtools::Context &Context,
                                       const Module &Input) {
  auto Visit = [](void *State, const spv_parsed_instruction_t *Inst) {
    static_cast<Scanner *>(State)->scan(*Inst);
    return SPV_SUCCESS;
  };
  Scanner State;
  if (spvBinaryParse(Context.CContext(), &State, Input.Words.data(),
                     Input.Words.size(), /*parse_header=*/nullptr, Visit,
                     /*diagnostic=*/nullptr) != SPV_SUCCESS)
    return std::nullopt;
  return State.finish(Input);
}
