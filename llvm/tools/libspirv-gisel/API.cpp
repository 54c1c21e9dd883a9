//===- API.cpp - The C interface ------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compile.h"
#include "Guard.h"
#include "Result.h"
#include "Settings.h"
#include <new>

using namespace llvm;
using namespace llvm::libspirv;

const char *spirvGiselGetVersion() { return SPIRV_GISEL_VERSION; }

SpirvGiselResult *spirvGiselCompile(const void *Input, size_t Size,
                                    const char *Name,
                                    const char *const *Options,
                                    size_t OptionCount) {
  auto *Result = new (std::nothrow) SpirvGiselResult;
  if (!Result)
    return nullptr;
  StringRef InputName = Name ? Name : "<input>";

  auto Work = [&] {
    if ((Size && !Input) || (OptionCount && !Options))
      return Result->fail(SpirvGiselBadArgument, "an argument is null");
    Expected<Settings> Given = Settings::parse({Options, OptionCount});
    if (!Given)
      return Result->fail(SpirvGiselBadArgument, toString(Given.takeError()));
    if (Given->CatchCrashes)
      catchCrashes();
    compile({StringRef(static_cast<const char *>(Input), Size), InputName},
            *Given, *Result);
  };
  if (!runGuarded(Work, InputName, Result->Epitaph))
    Result->Status = SpirvGiselAbandoned;
  return Result;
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
