//===- API.cpp - The C interface ------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Call.h"
#include "Compile.h"
#include "Link.h"

using namespace llvm;
using namespace llvm::libspirv;

const char *spirvGiselGetVersion() { return SPIRV_GISEL_VERSION; }

SpirvGiselResult *spirvGiselCompile(const void *Input, size_t Size,
                                    const char *Name,
                                    const char *const *Options,
                                    size_t OptionCount) {
  SpirvGiselFile File = {Name, Input, Size};
  return runCall(getName(File), Options, OptionCount, /*TakesOthers=*/false,
                 [&](const Settings &Given, SpirvGiselResult &Result) {
                   if (checkFiles(&File, 1, Result))
                     compile(getBuffer(File), Given, Result);
                 });
}

SpirvGiselResult *spirvGiselLink(const SpirvGiselFile *Modules,
                                 size_t ModuleCount, const char *const *Options,
                                 size_t OptionCount) {
  return runCall("<link>", Options, OptionCount, /*TakesOthers=*/true,
                 [&](const Settings &Given, SpirvGiselResult &Result) {
                   if (checkFiles(Modules, ModuleCount, Result))
                     link({Modules, ModuleCount}, Given, Result);
                 });
}

SpirvGiselStatus spirvGiselGetStatus(const SpirvGiselResult *Result) {
  return Result ? Result->Status : SpirvGiselAbandoned;
}

const uint32_t *spirvGiselGetWords(const SpirvGiselResult *Result) {
  return spirvGiselGetWordCount(Result) ? Result->Words.data() : nullptr;
}

size_t spirvGiselGetWordCount(const SpirvGiselResult *Result) {
  return spirvGiselGetStatus(Result) == SpirvGiselSuccess ? Result->Words.size()
                                                          : 0;
}

const char *spirvGiselGetSymbol(const SpirvGiselResult *Result,
                                const char *Name) {
  if (spirvGiselGetStatus(Result) != SpirvGiselSuccess || !Name)
    return nullptr;
  auto Found = Result->Symbols.find(Name);
  return Found == Result->Symbols.end() ? nullptr : Found->second.c_str();
}

size_t spirvGiselGetMessageCount(const SpirvGiselResult *Result) {
  if (!Result)
    return 0;
  return Result->Messages.size() + (Result->Status == SpirvGiselAbandoned);
}

const char *spirvGiselGetMessage(const SpirvGiselResult *Result, size_t Index,
                                 SpirvGiselSeverity *Severity) {
  if (Index >= spirvGiselGetMessageCount(Result))
    return nullptr;
  bool IsEpitaph = Index == Result->Messages.size();
  if (Severity)
    *Severity = IsEpitaph ? SpirvGiselError : Result->Messages[Index].Severity;
  return IsEpitaph ? Result->Epitaph.data()
                   : Result->Messages[Index].Text.c_str();
}

void spirvGiselDispose(SpirvGiselResult *Result) { delete Result; }
