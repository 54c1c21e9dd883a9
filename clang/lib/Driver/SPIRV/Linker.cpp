//===- Linker.cpp - Link SPIR-V modules in memory -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The linker of SPIRV-Tools will not do. It does not renumber the file of an
// OpLine, leaves a variable behind the initialisers that use it, and misses a
// double definition that nobody imports. Like the validator, it also takes
// quadratic time for many kernels. So the result is not validated: the steps
// here check for themselves what can go wrong in joining valid modules.
//
//===----------------------------------------------------------------------===//

#include "Linker.h"
#include "Duplicates.h"
#include "Layout.h"
#include "Replacement.h"
#include "SymbolNames.h"
#include <algorithm>

using namespace clang::driver::spirv;
using spv::Op;

// The specification's "Universal Limits".
static constexpr uint32_t MaxBound = 4194303;
static constexpr uint32_t MaxVariables = 65535;
static constexpr uint32_t MaxInstructionWords = 65535;

namespace {

/// Each step returns false if it has reported an error.
class Linker {
public:
  Linker(const LinkOptions &Options, LinkResult &Result)
      : Options(Options), Words(Result.Words), Errors(Result.Errors) {}

  void run(const std::vector<Module> &Inputs, ModuleReader Read);

private:
  bool read(const std::vector<Module> &Inputs, ModuleReader Read);
  bool checkModels();
  bool merge();
  bool checkCalls();
  bool sort();
  bool finish();
  bool fail(const std::string &Message) {
    Errors.push_back(Message);
    return false;
  }

  const LinkOptions &Options;
  std::vector<uint32_t> &Words;
  ErrorList &Errors;
  std::vector<LinkUnit> Units;
  Binary Code;
};

} // namespace

/// Gives each module IDs of its own.
bool Linker::read(const std::vector<Module> &Inputs, ModuleReader Read) {
  for (const Module &Input : Inputs) {
    Binary Own;
    if (std::string Problem = Read(Input, Own); !Problem.empty()) {
      fail(Input.Name + " is damaged: " + Problem);
      continue;
    }
    Own.renumber(Code.Bound);
    Code.Bound = Own.Bound;
    Code.Version = std::max(Code.Version, Own.Version);
    Units.emplace_back(Input.Name, std::move(Own));
  }
  return Errors.empty();
}

bool Linker::checkModels() {
  for (const LinkUnit &Unit : Units) {
    // Each would bring its own idea of the push constants and the descriptors.
    if (Unit.IsShader)
      fail(Unit.Name + " is a Vulkan module, which cannot be linked");
    else if (Unit.Addressing != Units[0].Addressing && !Units[0].IsShader)
      fail(Units[0].Name + " and " + Unit.Name +
           " have pointers of different widths");
  }
  return Errors.empty();
}

bool Linker::merge() {
  for (LinkUnit &Unit : Units) {
    std::vector<Instruction> Own = std::move(Unit.Code.Instructions);
    std::move(Own.begin(), Own.end(), std::back_inserter(Code.Instructions));
  }
  sortSections(Code);
  removeDuplicates(Code);

  std::unordered_set<std::string> Sets;
  for (const Instruction &Inst : Code.Instructions)
    if (Inst.is(Op::OpExtInstImport))
      Sets.insert(Inst.getString(2));
  // A driver reads one kind.
  if (Sets.count("OpenCL.DebugInfo.100") &&
      Sets.count("NonSemantic.Shader.DebugInfo.100"))
    return fail("the modules have two kinds of debug information; give "
                "--spv-emit-nonsemantic-debug-info to all or to none");
  return true;
}

/// Some producers export an entry point itself.
bool Linker::checkCalls() {
  IDSet Called;
  for (const Instruction &Inst : Code.Instructions)
    if (Inst.is(Op::OpFunctionCall))
      Called.insert(Inst.Words[3]);
  for (const Instruction &Inst : Code.Instructions)
    if (Inst.is(Op::OpEntryPoint) && Called.count(Inst.getAnnotated()))
      fail("symbol " + quote(Inst.getString(3)) +
           " is an entry point, which cannot be called");
  return Errors.empty();
}

bool Linker::sort() {
  IDSet Cyclic = sortGlobals(Code);
  if (Cyclic.empty())
    return true;
  std::string Names;
  for (const LinkUnit &Unit : Units)
    for (const Symbol &S : Unit.Symbols)
      if (Cyclic.count(S.ID))
        Names += (Names.empty() ? "" : ", ") + quote(S.Name);
  return fail("the initialisers of " + Names +
              " lead to a cycle of addresses across modules, which SPIR-V "
              "cannot express; define these variables in one file");
}

bool Linker::finish() {
  dropClashingNames(Code);
  if (!Options.CreateLibrary)
    Code.eraseIf([](const Instruction &Inst) {
      return Inst.decoratesWith(spv::Decoration::LinkageAttributes) &&
             static_cast<spv::LinkageType>(Inst.Words.back()) !=
                 spv::LinkageType::Import;
    });
  listInterfaces(Code);
  Code.renumber(1);

  uint32_t Variables = 0;
  for (const Instruction &Inst : Code.Instructions)
    if ((Inst.isGlobalVariable() && ++Variables > MaxVariables) ||
        Inst.Words.size() > MaxInstructionWords)
      return fail("the linked module has more variables than SPIR-V allows");
  if (Code.Bound > MaxBound)
    return fail("the linked module has more IDs than SPIR-V allows");
  Words = Code.write();
  return true;
}

void Linker::run(const std::vector<Module> &Inputs, ModuleReader Read) {
  if (!read(Inputs, Read))
    return;
  if (Units.size() == 1 && Units.front().IsShader) {
    Words = Inputs.front().Words;
    return;
  }
  if (!checkModels())
    return;
  std::vector<Binding> Bindings =
      resolveSymbols(Units, Options.AllowUndefined, Errors);
  if (!Errors.empty() || !merge())
    return;
  replaceSymbols(Code, Bindings, Options.AllowPointerMismatch, Errors);
  if (Errors.empty() && checkCalls() && sort())
    finish();
}

void clang::driver::spirv::link(const std::vector<Module> &Inputs,
                                const LinkOptions &Options, ModuleReader Read,
                                LinkResult &Result) {
  Linker(Options, Result).run(Inputs, Read);
}
