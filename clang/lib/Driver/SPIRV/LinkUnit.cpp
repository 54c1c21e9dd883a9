//===- LinkUnit.cpp - A module as the linker sees it ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LinkUnit.h"
#include "SymbolNames.h"
#include <algorithm>
#include <unordered_map>

using namespace clang::driver::spirv;
using spv::Decoration;
using spv::LinkageType;
using spv::Op;

static void findWeakSymbols(std::vector<Symbol> &Symbols) {
  std::unordered_map<std::string, const Symbol *> ByName;
  for (const Symbol &S : Symbols)
    ByName[S.Name] = &S;

  IDSet Markers;
  for (Symbol &S : Symbols) {
    std::string Owner = getOwner(S.Name);
    if (auto Found = ByName.find(Owner + ".weak"); Found != ByName.end())
      Markers.insert(S.Marker = Found->second->ID);
    const Symbol *Definition = ByName.count(Owner) ? ByName[Owner] : &S;
    S.IsWeak = S.Marker || Definition->Linkage == LinkageType::LinkOnceODR;
  }
  auto IsMarker = [&](const Symbol &S) { return Markers.count(S.ID); };
  Symbols.erase(std::remove_if(Symbols.begin(), Symbols.end(), IsMarker),
                Symbols.end());
}

LinkUnit::LinkUnit(const std::string &Name, Binary Input)
    : Name(Name), Code(std::move(Input)) {
  IDSet Used, BuiltIns;
  for (const Instruction &Inst : Code.Instructions) {
    if (Inst.decoratesWith(Decoration::BuiltIn))
      BuiltIns.insert(Inst.getAnnotated());
    // To name or decorate something is not to use it.
    for (size_t I = Inst.getAnnotated() ? 1 : 0; I < Inst.Uses.size(); ++I)
      Used.insert(Inst.Words[Inst.Uses[I]]);
  }

  IDSet Unused;
  for (const Instruction &Inst : Code.Instructions) {
    uint32_t ID = Inst.getAnnotated();
    if (Inst.is(Op::OpMemoryModel)) {
      Addressing = static_cast<spv::AddressingModel>(Inst.Words[1]);
      IsShader = static_cast<spv::MemoryModel>(Inst.Words[2]) !=
                 spv::MemoryModel::OpenCL;
    } else if (Inst.is(Op::OpEntryPoint)) {
      Symbols.push_back({Inst.getString(3), ID, LinkageType::Export,
                         /*IsEntryPoint=*/true, Name});
    } else if (Inst.decoratesWith(Decoration::BuiltIn)) {
      if (Used.count(ID))
        Symbols.push_back({"built-in " + std::to_string(Inst.Words[3]), ID,
                           LinkageType::LinkOnceODR, /*IsEntryPoint=*/false,
                           Name});
      else
        Unused.insert(ID);
    } else if (Inst.decoratesWith(Decoration::LinkageAttributes)) {
      auto Linkage = static_cast<LinkageType>(Inst.Words.back());
      if (Linkage == LinkageType::Import && !Used.count(ID))
        Unused.insert(ID);
      else if (!BuiltIns.count(ID))
        Symbols.push_back(
            {Inst.getString(3), ID, Linkage, /*IsEntryPoint=*/false, Name});
    }
  }
  Code.erase(Unused);
  findWeakSymbols(Symbols);
}
