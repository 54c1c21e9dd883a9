//===- MessageCollector.cpp - Clang's diagnostics as messages -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "MessageCollector.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Path.h"

using namespace clang;
using llvm::libspirv::MessageCollector;

static std::string getPlace(const Diagnostic &Info, StringRef InputName) {
  if (Info.getLocation().isInvalid() || !Info.hasSourceManager())
    return InputName.str();
  const SourceManager &Sources = Info.getSourceManager();
  PresumedLoc Place =
      Sources.getPresumedLoc(Sources.getFileLoc(Info.getLocation()));
  if (Place.isInvalid())
    return InputName.str();
  return (llvm::sys::path::remove_leading_dotslash(Place.getFilename()) + ":" +
          Twine(Place.getLine()) + ":" + Twine(Place.getColumn()))
      .str();
}

void MessageCollector::HandleDiagnostic(DiagnosticsEngine::Level Level,
                                        const Diagnostic &Info) {
  DiagnosticConsumer::HandleDiagnostic(Level, Info);
  SmallString<256> Text(getPlace(Info, InputName));
  Text += Level == DiagnosticsEngine::Note ? ": note: " : ": ";
  Info.FormatDiagnostic(Text);
  if (Level >= DiagnosticsEngine::Error)
    Result.fail(Failure, Text);
  else if (Level == DiagnosticsEngine::Warning)
    Result.Messages.push_back({SpirvGiselWarning, Text.str().rtrim().str()});
  else if (Level == DiagnosticsEngine::Note && !Result.Messages.empty())
    Result.Messages.back().Text += ("\n" + Text).str();
}
