//===- clang.cpp - Clang for SPIR-V ---------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The clang of the build against packaged LLVM: Clang's own driver, with
// spirv64 as the default target and everything in one process.
//
//===----------------------------------------------------------------------===//

#include "../../../llvm/tools/llc/Heap.h"
#include "Driver/SPIRV/DeviceSources.h"
#include "Driver/SPIRV/KeepInputs.h"
#include "Driver/SPIRV/ProcessorFlags.h"
#include "Driver/SPIRV/VulkanSources.h"
#include "Frontend.h"
#include "InProcessJobs.h"
#include "clang/Basic/Stack.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/Support/WithColor.h"
#include <csignal>

using namespace clang;
using namespace clang::driver;

static constexpr llvm::StringLiteral DefaultTriple = "spirv64";

static int runDriver(SmallVectorImpl<const char *> &Args,
                     llvm::StringSaver Strings) {
  std::unique_ptr<DiagnosticOptions> Options = CreateAndPopulateDiagOpts(Args);
  TextDiagnosticPrinter Printer(llvm::errs(), *Options);
  Printer.setPrefix("clang");
  DiagnosticsEngine Diags(DiagnosticIDs::create(), *Options, &Printer,
                          /*ShouldOwnClient=*/false);
  ProcessWarningOptions(Diags, *Options, *llvm::vfs::getRealFileSystem(),
                        /*ReportDiags=*/false);

  if (!spirv::translateProcessorFlags(Args, DefaultTriple, Strings, Diags))
    return Diags.hasErrorOccurred();

  // Clang would look for DirectX's validator, which does not read SPIR-V.
  if (getDriverMode(Args.front(), ArrayRef(Args).drop_front()) == "dxc")
    Args.insert(Args.begin() + 1, {"--start-no-unused-arguments", "-Vd",
                                   "--end-no-unused-arguments"});

  std::string Path = llvm::sys::fs::getMainExecutable(Args.front(), nullptr);
  Driver TheDriver(Path, DefaultTriple, Diags, "Clang for SPIR-V");
  auto RunCC1 = [](SmallVectorImpl<const char *> &CC1Args) {
    return runFrontend(CC1Args);
  };
  TheDriver.CC1Main = RunCC1;

  spirv::DeviceSources Sources(TheDriver, DefaultTriple, Args);
  std::unique_ptr<Compilation> C = Sources.buildCompilation();
  if (!C || C->containsError())
    return 1;
  spirv::joinVulkanSources(*C);
  spirv::keepInputs(*C);
  keepJobsInProcess(*C);
  for (const char *TempFile : C->getTempFiles())
    llvm::sys::RemoveFileOnSignal(TempFile);

  SmallVector<std::pair<int, const Command *>> Failures;
  int Status = TheDriver.ExecuteCompilation(*C, Failures);
  return Failures.empty() ? Status : 1;
}

int main(int Argc, char **Argv) {
  noteBottomOfStack();
  llvm::llc::useHugePagesForHeap();
  llvm::InitLLVM Init(Argc, Argv);
  llvm::setBugReportMsg(SPIRV_GISEL_BUG_REPORT);
  // Past the limit on file size, get a failed write instead of a signal.
  std::signal(SIGXFSZ, SIG_IGN);
  LLVMInitializeSPIRVTargetInfo();
  LLVMInitializeSPIRVTarget();
  LLVMInitializeSPIRVTargetMC();
  LLVMInitializeSPIRVAsmPrinter();

  SmallVector<const char *> Args(Argv, Argv + Argc);
  llvm::BumpPtrAllocator Strings;
  if (llvm::Error E =
          expandResponseFiles(Args, /*ClangCLMode=*/false, Strings)) {
    llvm::WithColor::error(llvm::errs(), "clang")
        << toString(std::move(E)) << '\n';
    return 1;
  }

  // The driver goes on to print Clang's.
  if (llvm::is_contained(Args, StringRef("--version")))
    llvm::outs() << "spirv-gisel " SPIRV_GISEL_VERSION "\n";

  bool IsCC1 = Args.size() > 1 && StringRef(Args[1]) == "-cc1";
  return IsCC1 ? runFrontend(Args) : runDriver(Args, Strings);
}
