//===- SPIRVReach.cpp - What a kernel reaches -----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emit/SPIRVReach.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/GlobalVariable.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr unsigned MaxSummarizedVariables = 64;

Reach ReachFinder::walk(const GlobalValue &Root) {
  Reach Sum;
  SmallSetVector<const GlobalVariable *, 8> Variables;
  auto Add = [&](const auto &Part) {
    Sum.ForbidsContraction |= Part.ForbidsContraction;
    Sum.FloatWidths |= Part.FloatWidths;
  };
  SmallSetVector<const GlobalValue *, 8> Reached;
  Reached.insert(&Root);
  for (unsigned I = 0; I != Reached.size(); ++I) {
    if (auto Known = Summaries.find(Reached[I]); Known != Summaries.end()) {
      Add(Known->second);
      Variables.insert_range(Known->second.Variables);
      continue;
    }
    const SymbolTable::Symbol &Symbol = Symbols[*Reached[I]];
    Add(Symbol);
    if (const auto *Variable = dyn_cast<GlobalVariable>(Reached[I]))
      Variables.insert(Variable);
    Reached.insert_range(Symbol.References);
  }
  Sum.Variables.assign(Variables.begin(), Variables.end());
  return Sum;
}

/// In post-order, so that each walk here takes one step.
void ReachFinder::summarize(const GlobalValue &Root) {
  SmallVector<std::pair<const GlobalValue *, bool>> Pending = {{&Root, false}};
  while (!Pending.empty()) {
    auto [Global, IsOnWayBack] = Pending.pop_back_val();
    ArrayRef<const GlobalValue *> References = Symbols[*Global].References;
    if (!IsOnWayBack && Seen.insert(Global).second) {
      Pending.emplace_back(Global, true);
      for (const GlobalValue *Next : References)
        Pending.emplace_back(Next, false);
    } else if (IsOnWayBack && all_of(References, [&](const GlobalValue *Next) {
                 return Summaries.contains(Next);
               })) {
      if (Reach Sum = walk(*Global);
          Sum.Variables.size() <= MaxSummarizedVariables)
        Summaries[Global] = std::move(Sum);
    }
  }
}

Reach ReachFinder::find(const GlobalValue &Root) {
  summarize(Root);
  return walk(Root);
}
