//===- Linker.cpp - Link SPIR-V modules in memory -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIRV-Tools does the merging. Symbols are checked here first, as it misses a
// double definition that nobody imports, and does not say in which module a
// symbol is.
//
//===----------------------------------------------------------------------===//

#include "Linker.h"
#include "LinkUnit.h"
#include "spirv-tools/linker.hpp"
#include "llvm/Demangle/Demangle.h"
#include <unordered_map>
#include <unordered_set>

using namespace clang::driver::spirv;

using ErrorList = std::vector<std::string>;

/// The name in the source. Clang exports the body of a kernel under a prefix.
static std::string quote(const std::string &SymbolName) {
  constexpr std::string_view BodyPrefix = "__clang_ocl_kern_imp_";
  std::string Name = llvm::demangle(SymbolName);
  if (Name.compare(0, BodyPrefix.size(), BodyPrefix) == 0)
    Name.erase(0, BodyPrefix.size());
  return "'" + Name + "'";
}

static void findDoubleDefinitions(const std::vector<LinkUnit> &Units,
                                  ErrorList &Errors) {
  std::unordered_map<std::string, const LinkUnit *> Definers;
  for (const LinkUnit &Unit : Units) {
    // A kernel is both an entry point and an export, but one error.
    std::unordered_set<std::string> Reported;
    auto Define = [&](const std::string &Name) {
      const LinkUnit *First = Definers.try_emplace(Name, &Unit).first->second;
      if (First != &Unit && Reported.insert(quote(Name)).second)
        Errors.push_back("symbol " + quote(Name) + " is defined in both " +
                         First->Name + " and " + Unit.Name);
    };
    for (const std::string &Name : Unit.EntryPoints)
      Define(Name);
    for (const Symbol &S : Unit.Symbols)
      if (S.Linkage == spv::LinkageType::Export)
        Define(S.Name);
  }
}

static void findUndefinedSymbols(const std::vector<LinkUnit> &Units,
                                 ErrorList &Errors) {
  std::unordered_set<std::string> DefinedOrReported;
  for (const LinkUnit &Unit : Units)
    for (const Symbol &S : Unit.Symbols)
      if (S.Linkage != spv::LinkageType::Import)
        DefinedOrReported.insert(S.Name);

  for (const LinkUnit &Unit : Units)
    for (const Symbol &S : Unit.Symbols)
      if (DefinedOrReported.insert(S.Name).second)
        Errors.push_back("undefined symbol " + quote(S.Name) + ", used in " +
                         Unit.Name);
}

static spvtools::LinkerOptions translate(const LinkOptions &Options) {
  spvtools::LinkerOptions Result;
  Result.SetCreateLibrary(Options.CreateLibrary);
  Result.SetAllowPtrTypeMismatch(Options.AllowPointerMismatch);
  Result.SetUseHighestVersion(true);
  // Built-in variables stay imports, and so need the Linkage capability, which
  // only a partial link keeps.
  Result.SetAllowPartialLinkage(true);
  return Result;
}

void clang::driver::spirv::clangLinkSPIRV(const std::vector<Module> &Inputs,
                                          const LinkOptions &Options,
                                          LinkResult &Result) {
  std::string Reason;
  spvtools::Context Context(SPV_ENV_UNIVERSAL_1_6);
  Context.SetMessageConsumer([&](spv_message_level_t Level, const char *,
                                 const spv_position_t &, const char *Message) {
    if (Level <= SPV_MSG_ERROR)
      Reason = Message;
  });

  std::vector<LinkUnit> Units;
  for (const Module &Input : Inputs) {
    if (std::optional<LinkUnit> Unit = LinkUnit::read(Context, Input))
      Units.push_back(std::move(*Unit));
    else
      Result.Errors.push_back(Input.Name + " is damaged: " + Reason);
  }
  if (!Result.Errors.empty())
    return;

  // Each would bring its own idea of the push constants and the descriptors.
  for (const LinkUnit &Unit : Units)
    if (Unit.IsShader && Units.size() > 1)
      Result.Errors.push_back(Unit.Name +
                              " is a Vulkan module, which cannot be linked");
  if (Units.size() == 1 && Units.front().IsShader) {
    Result.Words = Inputs.front().Words;
    return;
  }

  findDoubleDefinitions(Units, Result.Errors);
  if (!Options.AllowUndefined)
    findUndefinedSymbols(Units, Result.Errors);
  if (!Result.Errors.empty())
    return;

  std::vector<std::vector<uint32_t>> Binaries;
  Binaries.reserve(Units.size());
  for (LinkUnit &Unit : Units)
    Binaries.push_back(std::move(Unit.Words));
  if (spvtools::Link(Context, Binaries, &Result.Words, translate(Options)) !=
      SPV_SUCCESS)
    Result.Errors.push_back("cannot link: " + Reason);
}
