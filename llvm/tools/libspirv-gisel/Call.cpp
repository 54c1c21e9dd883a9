//===- Call.cpp - What every call of the API goes through -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Call.h"
#include <new>

using namespace llvm;
using namespace llvm::libspirv;

static constexpr StringLiteral NullArgument = "an argument is null";

SpirvGiselResult *libspirv::runCall(
    StringRef Place, const char *const *Options, size_t OptionCount,
    bool TakesOthers,
    function_ref<void(const Settings &, SpirvGiselResult &)> Work) {
  auto *Result = new (std::nothrow) SpirvGiselResult;
  if (!Result)
    return nullptr;

  auto Guarded = [&] {
    if (OptionCount && !Options)
      return Result->fail(SpirvGiselBadArgument, NullArgument);
    Expected<Settings> Given =
        Settings::parse({Options, OptionCount}, TakesOthers);
    if (!Given)
      return Result->fail(SpirvGiselBadArgument, toString(Given.takeError()));
    if (Given->CatchCrashes)
      catchCrashes();
    Work(*Given, *Result);
  };
  if (!runGuarded(Guarded, Place, Result->Epitaph))
    Result->Status = SpirvGiselAbandoned;
  return Result;
}

bool libspirv::checkFiles(const SpirvGiselFile *Files, size_t Count,
                          SpirvGiselResult &Result) {
  if ((Files || !Count) &&
      all_of(ArrayRef(Files, Count), [](const SpirvGiselFile &File) {
        return File.Data || !File.Size;
      }))
    return true;
  Result.fail(SpirvGiselBadArgument, NullArgument);
  return false;
}
