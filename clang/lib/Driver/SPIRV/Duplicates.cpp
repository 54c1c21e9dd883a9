//===- Duplicates.cpp - What several modules have in common ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A type may refer to itself through a pointer. So all definitions start out as
// equal, and each round parts those that differ in their words or whose
// operands have been parted. There are about as many rounds as types nest.
//
//===----------------------------------------------------------------------===//

#include "Duplicates.h"
#include <algorithm>
#include <set>
#include <unordered_map>

using namespace clang::driver;
using namespace clang::driver::spirv;
using spv::Op;

using Key = std::u32string;
/// For each ID, that of the first definition that is equal to its own.
using IDMap = std::vector<uint32_t>;

/// Whether a second one with the same operands means the same.
static bool isShareable(const Instruction &Inst) {
  if (!Inst.Result || Inst.Function)
    return false;
  if (Inst.hasType())
    return Inst.isOneOf({Op::OpConstant, Op::OpConstantComposite,
                         Op::OpConstantFalse, Op::OpConstantNull,
                         Op::OpConstantTrue, Op::OpUndef});
  return !Inst.isOneOf({Op::OpDecorationGroup, Op::OpAliasDomainDeclINTEL,
                        Op::OpAliasScopeDeclINTEL});
}

static std::vector<const Instruction *> findShareable(const Binary &Code) {
  std::vector<const Instruction *> Found;
  for (const Instruction &Inst : Code.Instructions) {
    if (isShareable(Inst))
      Found.push_back(&Inst);
    // The one before it is not the whole definition.
    else if (!Found.empty() && Found.back() + 1 == &Inst &&
             Inst.isOneOf({Op::OpTypeStructContinuedINTEL,
                           Op::OpConstantCompositeContinuedINTEL}))
      Found.pop_back();
  }
  return Found;
}

static std::unordered_map<uint32_t, std::set<Key>>
findDecorations(const Binary &Code) {
  std::unordered_map<uint32_t, std::set<Key>> Found;
  for (const Instruction &Inst : Code.Instructions) {
    if (Inst.isOneOf({Op::OpDecorate, Op::OpDecorateId, Op::OpDecorateString,
                      Op::OpMemberDecorate, Op::OpMemberDecorateString})) {
      Key Words(Inst.Words.begin(), Inst.Words.end());
      Words[1] = Words.size();
      Found[Inst.Words[1]].insert(Words);
    } else if (Inst.isOneOf({Op::OpGroupDecorate, Op::OpGroupMemberDecorate})) {
      // What is in a group is equal to nothing else.
      for (uint16_t Index : Inst.Uses)
        Found[Inst.Words[Index]].insert({Inst.Words[0], Inst.Words[Index]});
    }
  }
  return Found;
}

static IDMap findEqual(const Binary &Code) {
  std::vector<const Instruction *> Shareable = findShareable(Code);
  auto Decorations = findDecorations(Code);
  IDMap Equal(Code.Bound);
  for (uint32_t ID = 0; ID != Code.Bound; ++ID)
    Equal[ID] = ID;
  for (const Instruction *Inst : Shareable)
    Equal[Inst->Result] = 0;

  for (IDMap Last; Last != Equal;) {
    Last = Equal;
    std::unordered_map<Key, uint32_t> First;
    for (const Instruction *Inst : Shareable) {
      Key Words(Inst->Words.begin(), Inst->Words.end());
      Words[1 + Inst->hasType()] = Words.size();
      for (uint16_t Index : Inst->Uses)
        Words[Index] = Last[Words[Index]];
      if (auto Own = Decorations.find(Inst->Result); Own != Decorations.end())
        for (const Key &Decoration : Own->second)
          Words += Decoration;
      Equal[Inst->Result] =
          First.try_emplace(std::move(Words), Inst->Result).first->second;
    }
  }
  return Equal;
}

void spirv::removeDuplicates(Binary &Code) {
  IDMap Equal = findEqual(Code);
  IDSet Spare;
  for (uint32_t ID = 0; ID != Code.Bound; ++ID)
    if (Equal[ID] != ID)
      Spare.insert(ID);
  Code.erase(Spare);
  for (Instruction &Inst : Code.Instructions)
    for (uint16_t Index : Inst.Uses)
      Inst.Words[Index] = Equal[Inst.Words[Index]];

  std::set<std::vector<uint32_t>> Seen;
  IDSet Pointers;
  Code.eraseIf([&](const Instruction &Inst) {
    if (Inst.is(Op::OpTypePointer))
      Pointers.insert(Inst.Result);
    if (Inst.is(Op::OpTypeForwardPointer))
      return !Pointers.insert(Inst.Words[1]).second;
    return Inst.isOneOf(
               {Op::OpCapability, Op::OpExtension, Op::OpMemoryModel}) &&
           !Seen.insert(Inst.Words).second;
  });
}
