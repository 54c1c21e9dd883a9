//===- KeepInputs.cpp - An output that is also an input -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "KeepInputs.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/Tool.h"
#include "clang/Driver/ToolChain.h"
#include "llvm/Support/FileSystem.h"

using namespace clang;
using namespace clang::driver;

bool spirv::isSameFile(StringRef First, StringRef Second) {
  return llvm::sys::fs::is_regular_file(Second) &&
         llvm::sys::fs::equivalent(First, Second);
}

static const InputInfo *findInput(const Compilation &C, StringRef Output) {
  if (!llvm::sys::fs::exists(Output))
    return nullptr;
  for (const Command &Job : C.getJobs()) {
    if (Job.getCreator().getToolChain().getTriple().isSPIRV())
      for (const InputInfo &Input : Job.getInputInfos())
        if (spirv::isSameFile(Input.getFilename(), Output))
          return &Input;
    // Later jobs read what this one wrote, and not a file of the user's.
    if (llvm::is_contained(Job.getOutputFilenames(), Output))
      break;
  }
  return nullptr;
}

void spirv::keepInputs(Compilation &C) {
  DiagnosticsEngine &Diags = C.getDriver().getDiags();
  for (auto [Action, Output] : C.getResultFiles()) {
    const InputInfo *Input = findInput(C, Output);
    if (!Input)
      continue;
    C.addResultFile("", Action);
    if (Input->getType() != types::TY_Object &&
        !types::isLLVMIR(Input->getType()))
      Diags.Report(Diags.getCustomDiagID(
          DiagnosticsEngine::Error, "the output would replace the source '%0'"))
          << Input->getFilename();
  }
}
