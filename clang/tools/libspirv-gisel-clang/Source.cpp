//===- Source.cpp - Compile a source in memory ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The same driver and the same compiler as our clang's, so the same bytes.
//
//===----------------------------------------------------------------------===//

#include "Call.h"
#include "Driver/SPIRV/DeviceSources.h"
#include "Driver/SPIRV/ProcessorFlags.h"
#include "Files.h"
#include "Frontend/SPIRV/Conventions.h"
#include "MemoryCache.h"
#include "MessageCollector.h"
#include "Request.h"
#include "Symbols.h"
#include "clang/CodeGen/CodeGenAction.h"
#include "clang/Driver/Compilation.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "llvm/Support/Path.h"

using namespace clang;
using namespace llvm::libspirv;

static constexpr llvm::StringLiteral DefaultTriple = "spirv64";

// Clang makes the target machine, which would take its options from globals.
// The linker sends that call here. Each compilation has a thread of its own.
static thread_local const llvm::SPIRV::Options *BackendOptions;
llvm::SPIRV::Options getBackendOptions() asm("__wrap_" FROM_COMMAND_LINE);
llvm::SPIRV::Options getBackendOptions() {
  return BackendOptions ? *BackendOptions : llvm::SPIRV::Options();
}

// Otherwise Clang would go on in a new thread, which has no guard.
bool isStackNeverExhausted() asm("__wrap_" IS_STACK_NEARLY_EXHAUSTED);
bool isStackNeverExhausted() { return false; }

namespace {

template <typename EmitAction> struct WithSymbols final : EmitAction {
  WithSymbols(const Request &Asked, SpirvGiselResult &Result)
      : Asked(Asked), Result(Result) {}

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef File) override {
    std::unique_ptr<ASTConsumer> Emitter =
        EmitAction::CreateASTConsumer(Compiler, File);
    if (!Emitter || Asked.Symbols.empty())
      return Emitter;
    std::vector<std::unique_ptr<ASTConsumer>> Both;
    Both.push_back(createSymbolFinder(Asked.Symbols, *this->getCodeGenerator(),
                                      Result.Symbols));
    Both.push_back(std::move(Emitter));
    return std::make_unique<MultiplexConsumer>(std::move(Both));
  }

  const Request &Asked;
  SpirvGiselResult &Result;
};

} // namespace

/// Returns false after an error.
static bool runDriver(Request &Asked, llvm::StringSaver &Strings,
                      CompilerInstance &Compiler,
                      DiagnosticConsumer &Messages) {
  DiagnosticOptions Options;
  DiagnosticsEngine Diags(DiagnosticIDs::create(), Options, &Messages,
                          /*ShouldOwnClient=*/false);
  if (!driver::spirv::translateProcessorFlags(Asked.Command, DefaultTriple,
                                              Strings, Diags))
    return false;
  driver::Driver Driver((ResourceFolder + "/bin/clang").str(), DefaultTriple,
                        Diags, "libspirv-gisel-clang",
                        Compiler.getVirtualFileSystemPtr());
  Driver.setCheckInputsExist(false);
  driver::spirv::DeviceSources Sources(Driver, DefaultTriple, Asked.Command);
  std::unique_ptr<driver::Compilation> Jobs = Sources.buildCompilation();
  return !Diags.hasErrorOccurred() && Jobs && Jobs->getJobs().size() == 1 &&
         CompilerInvocation::CreateFromArgs(
             Compiler.getInvocation(), Jobs->getJobs().begin()->getArguments(),
             Diags);
}

/// For HLSL, the driver gives the backend its extensions, with -mllvm.
static llvm::Error addDriverExtensions(const CompilerInstance &Compiler,
                                       Settings &Given) {
  std::string &Extensions = Given.Backend.Extensions;
  for (StringRef Flag : Compiler.getFrontendOpts().LLVMArgs)
    if (Flag.consume_front("-spirv-ext="))
      Extensions = (Flag + (Extensions.empty() ? "" : ",") + Extensions).str();
  return Given.check();
}

static void runCompiler(const Request &Asked, StringRef Name,
                        CompilerInstance &Compiler, SpirvGiselResult &Result) {
  FrontendInputFile &Input = Compiler.getFrontendOpts().Inputs.front();
  Input = {Name, Input.getKind()};
  Compiler.getCodeGenOpts().MainFileName = llvm::sys::path::filename(Name);
  Compiler.getFrontendOpts().DisableFree = false;
  Compiler.getCodeGenOpts().DisableFree = false;
  // Only with these does Clang print how many errors there were.
  Compiler.getDiagnosticOpts().ShowCarets = false;
  SmallString<0> Bytes;
  Compiler.setOutputStream(std::make_unique<llvm::raw_svector_ostream>(Bytes));

  std::unique_ptr<FrontendAction> Action;
  if (Asked.EmitsIR)
    Action = std::make_unique<WithSymbols<EmitBCAction>>(Asked, Result);
  else
    Action = std::make_unique<WithSymbols<EmitObjAction>>(Asked, Result);
  if (Compiler.getLangOpts().HLSL)
    Action = std::make_unique<HLSLFrontendAction>(std::move(Action));
  Action = withSPIRVConventions(Compiler, std::move(Action), &getHeaderCache());
  if (Compiler.ExecuteAction(*Action))
    Result.setWords(Bytes);
}

static void compileSource(SpirvGiselFile Source,
                          ArrayRef<SpirvGiselFile> Headers, Settings Given,
                          SpirvGiselResult &Result) {
  auto Refuse = [&](llvm::Error Cause) {
    Result.fail(SpirvGiselBadArgument, toString(std::move(Cause)));
  };
  // To Clang, "-" is the standard input.
  if (getName(Source) == "-")
    Source.Name = "./-";
  llvm::BumpPtrAllocator Memory;
  llvm::StringSaver Strings(Memory);
  Expected<Request> Asked = Request::parse(Given, getName(Source), Strings);
  if (!Asked)
    return Refuse(Asked.takeError());

  std::string Text = getBuffer(Source).getBuffer().str();
  if (driver::types::isCuda(Asked->Language) ||
      driver::types::isHIP(Asked->Language))
    Text += writeSymbolUses(Asked->Symbols);
  SmallVector<SpirvGiselFile> Files = {{Source.Name, Text.data(), Text.size()}};
  llvm::append_range(Files, Headers);
  auto FileSystem = createFileSystem(Files, Asked->ReadsDisk);
  if (!FileSystem)
    return Refuse(FileSystem.takeError());

  MessageCollector Messages(getName(Source), Result);
  CompilerInstance Compiler;
  Compiler.setVirtualFileSystem(*FileSystem);
  if (runDriver(*Asked, Strings, Compiler, Messages)) {
    if (llvm::Error E = addDriverExtensions(Compiler, Given))
      return Refuse(std::move(E));
    Compiler.createDiagnostics(&Messages, /*ShouldOwnClient=*/false);
    Messages.Failure = SpirvGiselBadInput;
    BackendOptions = &Given.Backend;
    runCompiler(*Asked, getName(Source), Compiler, Result);
  }
  if (Result.Status == SpirvGiselSuccess && Result.Words.empty())
    Result.fail(Messages.Failure, "these options ask for no module");
}

SpirvGiselResult *
spirvGiselCompileSource(const void *Source, size_t Size, const char *Name,
                        const char *const *Options, size_t OptionCount,
                        const SpirvGiselFile *Headers, size_t HeaderCount) {
  SpirvGiselFile File = {Name, Source, Size};
  return runCall(getName(File), Options, OptionCount, /*TakesOthers=*/true,
                 [&](const Settings &Given, SpirvGiselResult &Result) {
                   if (checkFiles(&File, 1, Result) &&
                       checkFiles(Headers, HeaderCount, Result))
                     compileSource(File, {Headers, HeaderCount}, Given, Result);
                 });
}
