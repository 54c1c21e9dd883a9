//===- Replacement.cpp - Use the chosen definition of each symbol ---------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Replacement.h"
#include "SymbolNames.h"
#include <algorithm>
#include <cstddef>
#include <map>
#include <unordered_map>

using namespace clang::driver::spirv;
using spv::Op;

static uint32_t word(Op Opcode) { return static_cast<uint32_t>(Opcode); }

namespace {

class Replacer {
public:
  Replacer(Binary &Code, bool AllowPointerMismatch)
      : Code(Code), AllowPointerMismatch(AllowPointerMismatch) {
    for (const Instruction &Inst : Code.Instructions)
      if (Inst.Result && (!Inst.Function || Inst.is(Op::OpFunction)))
        Globals[Inst.Result] = Inst;
  }

  /// Returns false if one cannot be a declaration of the other.
  bool bind(const Symbol &From, const Symbol &To);
  void run();

private:
  uint32_t getType(uint32_t ID) const {
    const Instruction &Inst = Globals.at(ID);
    return Inst.Words[Inst.is(Op::OpFunction) ? 4 : 1];
  }
  bool mayStandFor(const Instruction &From, const Instruction &To) const;
  bool differOnlyInPointees(uint32_t From, uint32_t To) const;
  void castArguments(Instruction &Call);
  uint32_t getReplacement(uint32_t Old, const Instruction &User);
  uint32_t addCast(uint32_t Type, uint32_t Variable, uint32_t Function);
  uint32_t addDebugInfoNone(const Instruction &User);

  Binary &Code;
  bool AllowPointerMismatch;
  std::unordered_map<uint32_t, Instruction> Globals;
  std::unordered_map<uint32_t, uint32_t> Replacements;
  IDSet Dead;
  /// By the function, or 0, and the variable that is replaced.
  std::map<std::pair<uint32_t, uint32_t>, uint32_t> Casts;
  /// Where the current function's own variables end.
  std::ptrdiff_t PrologueEnd = 0;
};

} // namespace

bool Replacer::differOnlyInPointees(uint32_t From, uint32_t To) const {
  const std::vector<uint32_t> &Old = Globals.at(getType(From)).Words,
                              &New = Globals.at(getType(To)).Words;
  auto Fits = [&](uint32_t Given, uint32_t Wanted) {
    const Instruction &A = Globals.at(Given), &B = Globals.at(Wanted);
    return Given == Wanted ||
           (A.is(Op::OpTypePointer) && B.is(Op::OpTypePointer) &&
            A.Words[2] == B.Words[2]);
  };
  return Old[2] == New[2] && std::equal(Old.begin() + 3, Old.end(),
                                        New.begin() + 3, New.end(), Fits);
}

void Replacer::castArguments(Instruction &Call) {
  uint32_t Callee = Call.Words[3];
  const std::vector<uint32_t> &Given = Globals.at(getType(Callee)).Words,
                              &Wanted =
                                  Globals.at(getType(Replacements.at(Callee)))
                                      .Words;
  for (size_t I = 3; I < Wanted.size(); ++I) {
    if (Given[I] == Wanted[I])
      continue;
    uint32_t ID = Code.Bound++, &Argument = Call.Words.at(I + 1);
    // The argument may be a symbol that is replaced too.
    if (Replacements.count(Argument))
      Argument = getReplacement(Argument, Call);
    Code.Instructions.push_back({{word(Op::OpBitcast), Wanted[I], ID, Argument},
                                 {1, 3},
                                 ID,
                                 Call.Function});
    Argument = ID;
  }
}

/// An incomplete type is imported as a byte.
bool Replacer::mayStandFor(const Instruction &From,
                           const Instruction &To) const {
  if (From.is(Op::OpFunction) && To.is(Op::OpFunction))
    return AllowPointerMismatch && differOnlyInPointees(From.Result, To.Result);
  if (!From.is(Op::OpVariable) || !To.is(Op::OpVariable) ||
      From.Words[3] != To.Words[3])
    return false;
  const Instruction &Pointer = Globals.at(getType(From.Result));
  const Instruction &Pointee = Globals.at(Pointer.Words.back());
  return Pointee.is(Op::OpTypeStruct) || Pointee.is(Op::OpTypeArray) ||
         (Pointee.is(Op::OpTypeInt) && Pointee.Words[2] == 8);
}

bool Replacer::bind(const Symbol &From, const Symbol &To) {
  if (!From.IsEntryPoint && getType(From.ID) != getType(To.ID) &&
      !mayStandFor(Globals.at(From.ID), Globals.at(To.ID)))
    return false;
  Replacements[From.ID] = To.ID;
  Dead.insert(From.ID);
  if (From.Marker)
    Dead.insert(From.Marker);
  return true;
}

// Not every driver takes a constant expression as an operand in a function.
uint32_t Replacer::addCast(uint32_t Type, uint32_t Variable,
                           uint32_t Function) {
  uint32_t ID = Code.Bound++;
  if (Function)
    Code.Instructions.insert(
        Code.Instructions.begin() + PrologueEnd++,
        {{word(Op::OpBitcast), Type, ID, Variable}, {1, 3}, ID, Function});
  else
    Code.Instructions.push_back(
        {{word(Op::OpSpecConstantOp), Type, ID, word(Op::OpBitcast), Variable},
         {1, 4},
         ID});
  return ID;
}

// It is number 0 in each set of debug instructions.
uint32_t Replacer::addDebugInfoNone(const Instruction &User) {
  uint32_t ID = Code.Bound++, Void = User.Words[1], Set = User.Words[3];
  Code.Instructions.push_back(
      {{word(Op::OpExtInst), Void, ID, Set, 0}, {1, 3}, ID});
  return ID;
}

uint32_t Replacer::getReplacement(uint32_t Old, const Instruction &User) {
  // The definition that stays has a description of its own.
  if (User.isDebugInfo())
    return addDebugInfoNone(User);
  uint32_t New = Replacements.at(Old);
  if (getType(Old) == getType(New) || User.getAnnotated() ||
      Globals.at(New).is(Op::OpFunction))
    return New;
  uint32_t &Cast = Casts[{User.Function, Old}];
  if (!Cast)
    Cast = addCast(getType(Old), New, User.Function);
  return Cast;
}

void Replacer::run() {
  Code.erase(Dead);
  std::vector<Instruction> Old;
  Old.swap(Code.Instructions);
  for (Instruction &Inst : Old) {
    if (Inst.is(Op::OpFunctionCall) && Replacements.count(Inst.Words[3]))
      castArguments(Inst);
    for (uint16_t Index : Inst.Uses)
      if (Replacements.count(Inst.Words[Index]))
        Inst.Words[Index] = getReplacement(Inst.Words[Index], Inst);

    if (Inst.is(Op::OpFunction))
      PrologueEnd = 0;
    else if (Inst.is(Op::OpVariable) || (Inst.is(Op::OpLabel) && !PrologueEnd))
      PrologueEnd = static_cast<std::ptrdiff_t>(Code.Instructions.size()) + 1;
    Code.Instructions.push_back(std::move(Inst));
  }
}

void clang::driver::spirv::replaceSymbols(Binary &Code,
                                          const std::vector<Binding> &Bindings,
                                          bool AllowPointerMismatch,
                                          ErrorList &Errors) {
  Replacer State(Code, AllowPointerMismatch);
  for (auto [From, To] : Bindings)
    if (!State.bind(*From, *To))
      Errors.push_back("symbol " + quote(From->Name) +
                       " has different types in " + From->File + " and " +
                       To->File);
  State.run();
}
