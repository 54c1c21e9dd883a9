//===- CreateTargetInfo.cpp - Put our TargetInfo into Clang ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In a fork, AllocateTarget makes our TargetInfo. The packaged one cannot be
// changed, so the build renames its only way in, and this takes its place.
//
//===----------------------------------------------------------------------===//

#include "Basic/Targets/SPIRV.h"
#include "clang/Basic/Diagnostic.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

extern "C" TargetInfo *createPackagedTargetInfo(DiagnosticsEngine &Diags,
                                                TargetOptions &Opts);

TargetInfo *TargetInfo::CreateTargetInfo(DiagnosticsEngine &Diags,
                                         TargetOptions &Opts) {
  llvm::Triple TT(llvm::Triple::normalize(Opts.Triple));
  if (!targets::SPIRVComputeTargetInfo::describes(TT)) {
    // HLSL's description knows no processor, so it is left to the backend.
    llvm::SaveAndRestore CPU(Opts.CPU,
                             TT.isSPIRVLogical() ? std::string() : Opts.CPU);
    return createPackagedTargetInfo(Diags, Opts);
  }

  auto Target = std::make_unique<targets::SPIRVComputeTargetInfo>(TT);
  Target->TargetOpts = &Opts;
  if (!Opts.CPU.empty() && !Target->setCPU(Opts.CPU)) {
    SmallVector<StringRef> Known;
    Target->fillValidCPUList(Known);
    Diags.Report(diag::err_target_unknown_cpu) << Opts.CPU;
    Diags.Report(diag::note_valid_options) << llvm::join(Known, ", ");
    return nullptr;
  }
  Target->initFeatureMap(Opts.FeatureMap, Diags, Opts.CPU,
                         Opts.FeaturesAsWritten);
  Opts.Features = Opts.FeaturesAsWritten;
  Target->setSupportedOpenCLOpts();
  Target->setCommandLineOpenCLOpts();
  Target->setDependentOpenCLOpts();
  return Target.release();
}
