//===- Linker.cpp - Link SPIR-V modules in memory -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The linker of SPIRV-Tools does not renumber the file of an OpLine, leaves a
// variable behind the initialisers that use it, and misses a double definition
// that nobody imports. So the modules are joined and their symbols resolved
// here, and it gets one module to finish: it casts arguments, removes the
// exports and compacts the IDs. Validation is slow, so it is only for
// modules from elsewhere, and for the result of joining several.
//
//===----------------------------------------------------------------------===//

#include "Linker.h"
#include "Layout.h"
#include "Replacement.h"
#include "SymbolNames.h"
#include "spirv-tools/linker.hpp"
#include "spirv-tools/optimizer.hpp"
#include <algorithm>
#include <map>

using namespace clang::driver::spirv;

static constexpr spv_target_env Environment = SPV_ENV_UNIVERSAL_1_6;

namespace {

/// Each step returns false if it has reported an error.
class Linker {
public:
  Linker(const LinkOptions &Options, LinkResult &Result)
      : Options(Options), Words(Result.Words), Errors(Result.Errors) {
    Context.SetMessageConsumer(KeepReason);
  }

  void run(const std::vector<Module> &Inputs);

private:
  bool validate(const std::vector<uint32_t> &Input, const std::string &Failure);
  bool validateInput(const Module &Input);
  bool read(const std::vector<Module> &Inputs);
  bool checkModels();
  bool shareInstructionSets();
  bool merge();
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

  spvtools::Context Context{Environment};
  /// The last error of SPIRV-Tools.
  std::string Reason;
  spvtools::MessageConsumer KeepReason =
      [this](spv_message_level_t Level, const char *, const spv_position_t &,
             const char *Message) {
        if (Level <= SPV_MSG_ERROR)
          Reason = Message;
      };
};

} // namespace

bool Linker::validate(const std::vector<uint32_t> &Input,
                      const std::string &Failure) {
  spvtools::ValidatorOptions Rules;
  Rules.SetFriendlyNames(false);
  spv_const_binary_t View = {Input.data(), Input.size()};
  spv_result_t Verdict = spvValidateWithOptions(Context.CContext(), Rules,
                                                &View, /*diagnostic=*/nullptr);
  // The rules for operands are stricter than OpenCL's, as for writing to a mip
  // level.
  return Verdict == SPV_SUCCESS || Verdict == SPV_ERROR_INVALID_DATA ||
         fail(Failure + Reason.substr(0, Reason.find('\n')));
}

/// The translator leaves variables out of an interface. The result gets new
/// interfaces anyway, so such a module need only be valid with those.
bool Linker::validateInput(const Module &Input) {
  std::string Failure = Input.Name + " is damaged: ";
  if (validate(Input.Words, Failure))
    return true;
  // This check comes after those that reading the module relies on.
  if (Reason.find("is not listed as an interface") == std::string::npos)
    return false;
  Errors.pop_back();
  Binary Mended = Binary::read(Context, Input.Words);
  listInterfaces(Mended);
  return validate(Mended.write(), Failure);
}

/// Gives each module IDs of its own.
bool Linker::read(const std::vector<Module> &Inputs) {
  for (const Module &Input : Inputs) {
    if (!Input.IsFresh && !validateInput(Input))
      continue;
    Binary Own = Binary::read(Context, Input.Words, Code.Bound - 1);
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

/// SPIRV-Tools would do this too, but it drops every DebugScope when it removes
/// a second import of the debug instructions, and PoCL then crashes.
bool Linker::shareInstructionSets() {
  std::map<std::string, uint32_t> ByName;
  std::map<uint32_t, uint32_t> Shared;
  IDSet Spare;
  for (Instruction &Inst : Code.Instructions) {
    if (Inst.is(spv::Op::OpExtInstImport)) {
      auto [First, IsNew] = ByName.try_emplace(Inst.getString(2), Inst.Result);
      if (!IsNew) {
        Shared[Inst.Result] = First->second;
        Spare.insert(Inst.Result);
      }
    } else if (Inst.is(spv::Op::OpExtInst) && Spare.count(Inst.Words[3])) {
      Inst.Words[3] = Shared[Inst.Words[3]];
    }
  }
  Code.erase(Spare);
  // It also writes every DebugScope in the same set.
  if (ByName.count("OpenCL.DebugInfo.100") &&
      ByName.count("NonSemantic.Shader.DebugInfo.100"))
    return fail("the modules have two kinds of debug information; give "
                "--spv-emit-nonsemantic-debug-info to all or to none");
  return true;
}

/// SPIRV-Tools sorts the instructions into their sections as it reads them.
bool Linker::merge() {
  std::vector<Instruction> Functions;
  for (LinkUnit &Unit : Units)
    for (Instruction &Inst : Unit.Code.Instructions)
      (Inst.Function ? Functions : Code.Instructions)
          .push_back(std::move(Inst));
  std::move(Functions.begin(), Functions.end(),
            std::back_inserter(Code.Instructions));
  if (!shareInstructionSets())
    return false;

  spvtools::Optimizer Passes(Environment);
  Passes.SetMessageConsumer(KeepReason);
  Passes.RegisterPass(spvtools::CreateRemoveDuplicatesPass());
  spvtools::OptimizerOptions Unchecked;
  Unchecked.set_run_validator(false);
  std::vector<uint32_t> Joined = Code.write();
  if (!Passes.Run(Joined.data(), Joined.size(), &Words, Unchecked))
    return fail("cannot link: " + Reason);
  Code = Binary::read(Context, Words);
  return true;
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
  spvtools::LinkerOptions Flags;
  Flags.SetCreateLibrary(Options.CreateLibrary);
  Flags.SetAllowPtrTypeMismatch(Options.AllowPointerMismatch);
  // Built-in variables stay imports, and so need the Linkage capability, which
  // only a partial link keeps.
  Flags.SetAllowPartialLinkage(true);
  if (spvtools::Link(Context, {Code.write()}, &Words, Flags) != SPV_SUCCESS)
    return fail("cannot link: " + Reason);

  Code = Binary::read(Context, Words);
  listInterfaces(Code);
  Words = Code.write();
  return Units.size() == 1 ||
         validate(Words, "the linked module would be invalid: ");
}

void Linker::run(const std::vector<Module> &Inputs) {
  if (!read(Inputs))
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
  replaceSymbols(Code, Bindings, Errors);
  if (Errors.empty() && sort())
    finish();
}

void clang::driver::spirv::clangLinkSPIRV(const std::vector<Module> &Inputs,
                                          const LinkOptions &Options,
                                          LinkResult &Result) {
  Linker(Options, Result).run(Inputs);
}
