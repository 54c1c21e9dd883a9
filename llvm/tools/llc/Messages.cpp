//===- Messages.cpp - The wording of diagnostics --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Messages.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Function.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

std::string llc::inFunction(const Function &F) {
  return "in function '" + demangle(F.getName()) + "'";
}

std::string llc::describe(const SMDiagnostic &Diag) {
  std::string Place = Diag.getFilename().str();
  if (Diag.getLineNo() > 0)
    Place += ":" + std::to_string(Diag.getLineNo()) + ":" +
             std::to_string(Diag.getColumnNo() + 1);
  return Place + ": " + Diag.getMessage().str();
}

static std::string describeAt(const DiagnosticInfoWithLocationBase &Info,
                              const Twine &Cause, StringRef InputName) {
  bool HasLine = Info.isLocationAvailable() && Info.getLocation().getLine();
  return (HasLine ? Info.getLocationStr() : InputName.str()) + ": " +
         llc::inFunction(Info.getFunction()) + ": " + Cause.str();
}

std::string llc::describe(const DiagnosticInfo &Info, StringRef InputName) {
  if (const auto *Unsupported = dyn_cast<DiagnosticInfoUnsupported>(&Info))
    return describeAt(*Unsupported, Unsupported->getMessage(), InputName);
  if (const auto *Generic = dyn_cast<DiagnosticInfoGenericWithLoc>(&Info))
    return describeAt(*Generic, Generic->getMsgStr(), InputName);
  if (const auto *MIR = dyn_cast<DiagnosticInfoMIRParser>(&Info))
    return describe(MIR->getDiagnostic());

  std::string Text = InputName.str() + ": ";
  raw_string_ostream OS(Text);
  DiagnosticPrinterRawOStream Printer(OS);
  Info.print(Printer);
  return Text;
}
