//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "FeatureHints.h"
#include "clang/Basic/Diagnostic.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/ChainedDiagnosticConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;

static StringRef findFeature(const Diagnostic &Error) {
  SmallString<128> Buffer;
  Error.FormatDiagnostic(Buffer);
  StringRef Text = Buffer;
  switch (Error.getID()) {
  case diag::err_opencl_requires_extension:
    return Text.contains("cl_khr_fp64") ? "double" : "";
  case diag::err_half_const_requires_fp16:
  case diag::err_opencl_cast_to_half:
  case diag::err_opencl_half_declaration:
  case diag::err_opencl_half_load_store:
    return "half";
  case diag::err_opencl_invalid_param:
  case diag::err_opencl_invalid_return:
    return Text.contains("half") || Text.contains("__fp16") ? "half" : "";
  case diag::err_undeclared_var_use:
  case diag::err_undeclared_var_use_suggest:
  case diag::err_unknown_typename:
  case diag::err_unknown_typename_suggest:
    return Text.contains("sub_group") ? "subgroups"
           : Text.contains("'double") ? "double"
           : Text.contains("'half")   ? "half"
                                      : "";
  default:
    return "";
  }
}

namespace {
struct HintConsumer final : DiagnosticConsumer {
  HintConsumer(DiagnosticsEngine &Diags, ArrayRef<std::string> Features)
      : Diags(Diags) {
    for (StringRef Feature : Features)
      if (Feature.consume_front("+"))
        Hinted.insert(Feature);
  }

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Level != DiagnosticsEngine::Error)
      return;
    if (StringRef Feature = findFeature(Info);
        !Feature.empty() && Hinted.insert(Feature).second) {
      Diags.Report(Diags.getCustomDiagID(
          DiagnosticsEngine::Note, "if the device has this, add -mattr=+%0"))
          << Feature;
    }
  }

  DiagnosticsEngine &Diags;
  /// The features that the user has named, or has been told of.
  llvm::StringSet<> Hinted;
};
} // namespace

void clang::addFeatureHints(CompilerInstance &Compiler) {
  DiagnosticsEngine &Diags = Compiler.getDiagnostics();
  auto Hints = std::make_unique<HintConsumer>(
      Diags, Compiler.getTargetOpts().FeaturesAsWritten);
  Diags.setClient(
      Diags.ownsClient()
          ? new ChainedDiagnosticConsumer(Diags.takeClient(), std::move(Hints))
          : new ChainedDiagnosticConsumer(Diags.getClient(), std::move(Hints)));
}
