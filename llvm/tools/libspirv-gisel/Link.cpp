//===- Link.cpp - Link modules in memory ----------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Link.h"
#include "Call.h"
#include "Compile.h"
#include "Driver/SPIRV/Linker.h"
#include "GrammarReader.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::libspirv;
namespace linker = clang::driver::spirv;

void libspirv::link(ArrayRef<SpirvGiselFile> Files, const Settings &Given,
                    SpirvGiselResult &Result) {
  linker::LinkOptions Options;
  for (StringRef Flag : Given.Others)
    if (!Options.apply(Flag))
      return Result.fail(SpirvGiselBadArgument, toString(refuseOption(Flag)));
  if (Files.empty())
    return Result.fail(SpirvGiselBadArgument, "there is no module to link");

  std::vector<linker::Module> Modules;
  SmallVector<MemoryBufferRef> IR;
  for (MemoryBufferRef File : map_range(Files, getBuffer)) {
    linker::Module Input = {File.getBufferIdentifier().str(), {}};
    if (Input.load(File.getBuffer()))
      Modules.push_back(std::move(Input));
    else
      IR.push_back(File);
  }
  if (!IR.empty()) {
    compile(IR, Given, Result);
    if (Result.Status != SpirvGiselSuccess)
      return;
    auto Names = map_range(
        IR, [](MemoryBufferRef File) { return File.getBufferIdentifier(); });
    Modules.push_back({join(Names, " or "), std::move(Result.Words)});
  }

  linker::LinkResult Linked;
  linker::link(Modules, Options, readWithGrammar, Linked);
  for (StringRef Message : Linked.Errors)
    Result.fail(SpirvGiselBadInput, Message);
  Result.Words = std::move(Linked.Words);
}
