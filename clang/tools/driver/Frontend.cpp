//===- Frontend.cpp - The compiler proper, clang -cc1 ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang's ExecuteCompilerInvocation would do this too, but it brings the static
// analyser along, and with it Z3 to load at every start.
//
//===----------------------------------------------------------------------===//

#include "Frontend.h"
#include "Frontend/SPIRV/Conventions.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/CodeGen/CodeGenAction.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Frontend/TextDiagnosticBuffer.h"
#include "clang/Options/OptionUtils.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/Timer.h"

using namespace clang;

static std::unique_ptr<FrontendAction> createAction(frontend::ActionKind Kind) {
  switch (Kind) {
  case frontend::EmitObj:
    return std::make_unique<EmitObjAction>();
  case frontend::EmitAssembly:
    return std::make_unique<EmitAssemblyAction>();
  case frontend::EmitBC:
    return std::make_unique<EmitBCAction>();
  case frontend::EmitLLVM:
    return std::make_unique<EmitLLVMAction>();
  case frontend::EmitLLVMOnly:
    return std::make_unique<EmitLLVMOnlyAction>();
  case frontend::EmitCodeGenOnly:
    return std::make_unique<EmitCodeGenOnlyAction>();
  case frontend::GeneratePCH:
    return std::make_unique<GeneratePCHAction>();
  case frontend::ParseSyntaxOnly:
    return std::make_unique<SyntaxOnlyAction>();
  case frontend::ASTDump:
    return std::make_unique<ASTDumpAction>();
  case frontend::ASTPrint:
    return std::make_unique<ASTPrintAction>();
  case frontend::PrintPreprocessedInput:
    return std::make_unique<PrintPreprocessedAction>();
  case frontend::RunPreprocessorOnly:
    return std::make_unique<PreprocessOnlyAction>();
  default:
    return nullptr;
  }
}

static bool parseArguments(CompilerInstance &Compiler,
                           ArrayRef<const char *> Args) {
  // The arguments say how to print diagnostics, so theirs have to wait.
  DiagnosticOptions Options;
  TextDiagnosticBuffer Pending;
  DiagnosticsEngine Diags(DiagnosticIDs::create(), Options, &Pending,
                          /*ShouldOwnClient=*/false);
  bool Parsed = CompilerInvocation::CreateFromArgs(
      Compiler.getInvocation(), Args.drop_front(), Diags, Args.front());

  std::string &ResourceDir = Compiler.getHeaderSearchOpts().ResourceDir;
  if (ResourceDir.empty())
    ResourceDir = GetResourcesPath(Args.front(), /*MainAddr=*/nullptr);

  Compiler.createVirtualFileSystem(llvm::vfs::getRealFileSystem(), &Pending);
  Compiler.createDiagnostics();
  Pending.FlushDiagnostics(Compiler.getDiagnostics());
  return Parsed && !Compiler.getDiagnostics().hasErrorOccurred();
}

/// Applies the -mllvm flags, in place of those of an earlier compilation.
static bool parseLLVMFlags(ArrayRef<std::string> Flags) {
  llvm::cl::ResetAllOptionOccurrences();
  if (Flags.empty())
    return true;
  SmallVector<const char *> Args = {"clang -mllvm"};
  for (const std::string &Flag : Flags)
    Args.push_back(Flag.c_str());
  return llvm::cl::ParseCommandLineOptions(static_cast<int>(Args.size()),
                                           Args.data(), "", &llvm::errs());
}

static void handleFatalError(void *Diags, const char *Reason, bool) {
  static_cast<DiagnosticsEngine *>(Diags)->Report(diag::err_fe_error_backend)
      << Reason;
  llvm::sys::RunInterruptHandlers(); // Removes temporary files.
  llvm::sys::Process::Exit(1, /*NoCleanup=*/true);
}

int clang::runFrontend(ArrayRef<const char *> Args) {
  auto Compiler = std::make_unique<CompilerInstance>();
  if (!parseArguments(*Compiler, Args))
    return 1;
  const FrontendOptions &Options = Compiler->getFrontendOpts();
  if (!parseLLVMFlags(Options.LLVMArgs))
    return 1;

  DiagnosticsEngine &Diags = Compiler->getDiagnostics();
  std::unique_ptr<FrontendAction> Action = createAction(Options.ProgramAction);
  if (!Action) {
    Diags.Report(Diags.getCustomDiagID(DiagnosticsEngine::Error,
                                       "this clang only preprocesses, checks "
                                       "and compiles; it has no analyser, "
                                       "rewriter, modules or plugins"));
    return 1;
  }

  if (!Options.Plugins.empty() ||
      !Compiler->getCodeGenOpts().PassPlugins.empty())
    Diags.Report(Diags.getCustomDiagID(DiagnosticsEngine::Warning,
                                       "this clang loads no plugins"));

  if (Compiler->getLangOpts().HLSL)
    Action = std::make_unique<HLSLFrontendAction>(std::move(Action));
  Action = withSPIRVConventions(*Compiler, std::move(Action));
  if (Compiler->getCodeGenOpts().TimePasses)
    Compiler->createFrontendTimer();
  llvm::ScopedFatalErrorHandler Handler(handleFatalError, &Diags);
  bool Succeeded = Compiler->ExecuteAction(*Action);
  llvm::TimerGroup::printAll(llvm::errs());
  llvm::TimerGroup::clearAll();

  if (Options.DisableFree) {
    llvm::BuryPointer(std::move(Action));
    llvm::BuryPointer(std::move(Compiler));
  }
  return Succeeded ? 0 : 1;
}
