//===- Layout.cpp - Restore SPIR-V's rules on a merged module -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Layout.h"
#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

using namespace clang::driver;
using namespace clang::driver::spirv;
using spv::Op;

static size_t getSection(const Instruction &Inst) {
  static const std::initializer_list<Op> Sections[] = {
      {Op::OpCapability},
      {Op::OpExtension},
      {Op::OpExtInstImport},
      {Op::OpMemoryModel},
      {Op::OpEntryPoint},
      {Op::OpExecutionMode, Op::OpExecutionModeId},
      {Op::OpString, Op::OpSource, Op::OpSourceContinued,
       Op::OpSourceExtension},
      {Op::OpName, Op::OpMemberName},
      {Op::OpModuleProcessed},
      {Op::OpDecorate, Op::OpDecorateId, Op::OpDecorateString,
       Op::OpMemberDecorate, Op::OpMemberDecorateString, Op::OpDecorationGroup,
       Op::OpGroupDecorate, Op::OpGroupMemberDecorate}};
  if (Inst.Function)
    return std::size(Sections) + 1;
  size_t Index = 0;
  while (Index != std::size(Sections) && !Inst.isOneOf(Sections[Index]))
    ++Index;
  return Index;
}

/// A stable sort that asks for each instruction's place once.
template <typename Function> static void sortBy(Binary &Code, Function Place) {
  std::map<std::invoke_result_t<Function, Instruction>,
           std::vector<Instruction>>
      Places;
  for (Instruction &Inst : Code.Instructions)
    Places[Place(Inst)].push_back(std::move(Inst));
  auto Next = Code.Instructions.begin();
  for (auto &[Unused, Group] : Places)
    Next = std::move(Group.begin(), Group.end(), Next);
}

void spirv::sortSections(Binary &Code) { sortBy(Code, getSection); }

/// The variables and the constants that are computed from their addresses.
static IDSet findAddresses(const Binary &Code) {
  IDSet Found;
  for (const Instruction &Inst : Code.Instructions)
    if (Inst.isGlobalVariable())
      Found.insert(Inst.Result);
  for (const Instruction &Inst : Code.Instructions)
    if (Inst.Result && !Inst.Function && !Inst.isDebugInfo())
      for (uint16_t Index : Inst.Uses)
        if (Found.count(Inst.Words[Index]))
          Found.insert(Inst.Result);
  return Found;
}

/// Numbers the addresses so that each follows its operands. Those that lead to
/// a cycle are left out.
static std::unordered_map<uint32_t, size_t>
numberAddresses(const Binary &Code, const IDSet &Addresses) {
  std::unordered_map<uint32_t, std::vector<uint32_t>> Users;
  std::unordered_map<uint32_t, unsigned> Awaited;
  std::vector<uint32_t> Ready;
  for (const Instruction &Inst : Code.Instructions) {
    if (!Addresses.count(Inst.Result))
      continue;
    for (uint16_t Index : Inst.Uses) {
      if (Addresses.count(Inst.Words[Index])) {
        Users[Inst.Words[Index]].push_back(Inst.Result);
        ++Awaited[Inst.Result];
      }
    }
    if (!Awaited[Inst.Result])
      Ready.push_back(Inst.Result);
  }

  std::unordered_map<uint32_t, size_t> Numbers;
  for (size_t I = 0; I != Ready.size(); ++I) {
    Numbers[Ready[I]] = I;
    for (uint32_t User : Users[Ready[I]])
      if (--Awaited[User] == 0)
        Ready.push_back(User);
  }
  return Numbers;
}

IDSet spirv::sortGlobals(Binary &Code) {
  IDSet Addresses = findAddresses(Code), Defined, Cyclic;
  auto Numbers = numberAddresses(Code, Addresses);
  for (const Instruction &Inst : Code.Instructions) {
    if (Inst.is(Op::OpLabel))
      Defined.insert(Inst.Function);
    else if (Inst.isGlobalVariable() && !Numbers.count(Inst.Result))
      Cyclic.insert(Inst.Result);
  }

  enum Part { Head, Address, DebugInfo, Declaration, Definition };
  sortBy(Code, [&](const Instruction &Inst) -> std::pair<Part, size_t> {
    if (Inst.Function)
      return {Defined.count(Inst.Function) ? Definition : Declaration, 0};
    if (Addresses.count(Inst.Result))
      return {Address, Numbers[Inst.Result]};
    return {Inst.isDebugInfo() ? DebugInfo : Head, 0};
  });
  return Cyclic;
}

void spirv::dropClashingNames(Binary &Code) {
  IDSet Internal;
  for (const Instruction &Inst : Code.Instructions)
    if (Inst.is(Op::OpFunction) || Inst.isGlobalVariable())
      Internal.insert(Inst.Result);

  std::unordered_set<std::string> Taken;
  for (const Instruction &Inst : Code.Instructions) {
    if (Inst.is(Op::OpEntryPoint) ||
        Inst.decoratesWith(spv::Decoration::LinkageAttributes)) {
      Taken.insert(Inst.getString(3));
      Internal.erase(Inst.getAnnotated());
    }
  }
  Code.eraseIf([&](const Instruction &Inst) {
    return Inst.is(Op::OpName) && Internal.count(Inst.getAnnotated()) &&
           !Taken.insert(Inst.getString(2)).second;
  });
}

void spirv::listInterfaces(Binary &Code) {
  // Before SPIR-V 1.4, an interface has only the built-in variables.
  bool ListsAll = Code.Version >= 0x10400;
  IDSet Listed, Followed = findAddresses(Code);
  for (const Instruction &Inst : Code.Instructions) {
    if (Inst.is(Op::OpFunction) || Inst.is(Op::OpConstantFunctionPointerINTEL))
      Followed.insert(Inst.Result);
    else if (Inst.isGlobalVariable() &&
             (ListsAll || static_cast<spv::StorageClass>(Inst.Words[3]) ==
                              spv::StorageClass::Input))
      Listed.insert(Inst.Result);
  }

  std::unordered_map<uint32_t, std::set<uint32_t>> References;
  for (const Instruction &Inst : Code.Instructions)
    for (uint16_t Index : Inst.Uses)
      if (Followed.count(Inst.Words[Index]))
        References[Inst.Function ? Inst.Function : Inst.Result].insert(
            Inst.Words[Index]);

  for (Instruction &Entry : Code.Instructions) {
    if (!Entry.is(Op::OpEntryPoint))
      continue;
    Entry.Words.resize(Entry.Words.size() - (Entry.Uses.size() - 1));
    Entry.Uses.resize(1);
    std::vector<uint32_t> Reached = {Entry.getAnnotated()};
    IDSet Seen;
    for (size_t I = 0; I != Reached.size(); ++I) {
      if (Listed.count(Reached[I])) {
        Entry.Uses.push_back(Entry.Words.size());
        Entry.Words.push_back(Reached[I]);
      }
      for (uint32_t Next : References[Reached[I]])
        if (Seen.insert(Next).second)
          Reached.push_back(Next);
    }
  }
}
