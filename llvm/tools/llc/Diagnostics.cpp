//===- Diagnostics.cpp - How llc reports errors ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Diagnostics.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

static constexpr StringLiteral ToolName = "llc";

void llc::fail(const Twine &Message) {
  WithColor::error(errs(), ToolName)
      << StringRef(Message.str()).rtrim() << '\n';
  sys::Process::Exit(1, /*NoCleanup=*/true);
}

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

namespace {

class Handler final : public DiagnosticHandler {
public:
  explicit Handler(StringRef InputName) : InputName(InputName) {}

  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    if (Info.getSeverity() == DS_Error)
      llc::fail(describe(Info));
    if (Info.getSeverity() != DS_Warning)
      return false;
    WithColor::warning(errs(), ToolName) << describe(Info) << '\n';
    return true;
  }

  static void handleFatalError(void *Self, const char *Reason, bool) {
    llc::fail(static_cast<Handler *>(Self)->InputName + ": " + Reason);
  }

private:
  std::string describe(const DiagnosticInfo &Info) const {
    if (const auto *Unsupported = dyn_cast<DiagnosticInfoUnsupported>(&Info))
      return describeAt(*Unsupported, Unsupported->getMessage());
    if (const auto *Generic = dyn_cast<DiagnosticInfoGenericWithLoc>(&Info))
      return describeAt(*Generic, Generic->getMsgStr());
    if (const auto *MIR = dyn_cast<DiagnosticInfoMIRParser>(&Info))
      return llc::describe(MIR->getDiagnostic());

    std::string Text = InputName + ": ";
    raw_string_ostream OS(Text);
    DiagnosticPrinterRawOStream Printer(OS);
    Info.print(Printer);
    return Text;
  }

  std::string describeAt(const DiagnosticInfoWithLocationBase &Info,
                         const Twine &Cause) const {
    bool HasLine = Info.isLocationAvailable() && Info.getLocation().getLine();
    return (HasLine ? Info.getLocationStr() : InputName) + ": " +
           llc::inFunction(Info.getFunction()) + ": " + Cause.str();
  }

  std::string InputName;
};

} // namespace

void llc::installDiagnosticHandlers(LLVMContext &Context, StringRef InputName) {
  auto NewHandler = std::make_unique<Handler>(InputName);
  install_fatal_error_handler(Handler::handleFatalError, NewHandler.get());
  Context.setDiagnosticHandler(std::move(NewHandler));
}
