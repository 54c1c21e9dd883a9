//===- Resolution.cpp - Choose the definition of each symbol --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Resolution.h"
#include "SymbolNames.h"
#include <map>

using namespace clang::driver::spirv;
using spv::LinkageType;

static std::string describeClash(const Symbol &First, const Symbol &Second) {
  std::string Message = "symbol " + quote(First.Name) + " is defined in both " +
                        First.File + " and " + Second.File;
  if (isFileLocal(getOwner(First.Name)))
    Message += "; each file has its own, but a host finds it by its name, so "
               "rename one";
  return Message;
}

std::vector<Binding>
clang::driver::spirv::resolveSymbols(const std::vector<LinkUnit> &Units,
                                     bool AllowUndefined, ErrorList &Errors) {
  // A kernel is both an entry point and an export, but one error.
  std::unordered_set<std::string> Reported;
  auto Report = [&](const Symbol &S, const std::string &Message) {
    if (Reported.insert(getOwner(S.Name)).second)
      Errors.push_back(Message);
  };

  // Some producers export a kernel's body under the name of its entry point.
  std::map<std::pair<std::string, bool>, const Symbol *> Definitions;
  for (const LinkUnit &Unit : Units) {
    for (const Symbol &S : Unit.Symbols) {
      if (S.Linkage == LinkageType::Import)
        continue;
      const Symbol *&Chosen = Definitions[{S.Name, S.IsEntryPoint}];
      if (!Chosen || (Chosen->IsWeak && !S.IsWeak))
        Chosen = &S;
      else if (!S.IsWeak && !isDefinedWhereUsed(getOwner(S.Name)))
        Report(S, describeClash(*Chosen, S));
    }
  }

  std::vector<Binding> Bindings;
  for (const LinkUnit &Unit : Units) {
    for (const Symbol &S : Unit.Symbols) {
      const Symbol *Chosen = Definitions[{S.Name, S.IsEntryPoint}];
      if (Chosen && Chosen != &S)
        Bindings.push_back({&S, Chosen});
      else if (!Chosen && !AllowUndefined)
        Report(S, "undefined symbol " + quote(S.Name) + ", used in " + S.File);
    }
  }
  return Bindings;
}
