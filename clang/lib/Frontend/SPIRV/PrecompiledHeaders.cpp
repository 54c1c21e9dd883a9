//===- PrecompiledHeaders.cpp - Parse a language's headers once -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PrecompiledHeaders.h"
#include "HeaderCache.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace clang;
using llvm::MemoryBuffer;
namespace vfs = llvm::vfs;

static constexpr llvm::StringLiteral DefaultHeaders[] = {
    "cuda_runtime.h", "hip/hip_runtime.h", "opencl-c-base.h"};
// Neither is on disk.
static constexpr llvm::StringLiteral EmptySource = "/<default headers>";
static constexpr llvm::StringLiteral Precompiled = "/<default headers>.pch";

/// Differs whenever what is at \p Path does.
static std::string getFingerprint(vfs::FileSystem &Files, const Twine &Path) {
  llvm::ErrorOr<vfs::Status> Status = Files.status(Path);
  if (!Status || !Status->isRegularFile())
    return !Status ? "none" : Status->isDirectory() ? "folder" : "other";
  auto Contents = Files.getBufferForFile(Path);
  return Contents ? llvm::utohexstr(xxh3_64bits((*Contents)->getBuffer()))
                  : "unreadable";
}

/// Whether a macro of this name is part of the key even if nothing says so.
static bool isLikelyRead(StringRef Name) {
  return Name.starts_with("_") || Name == "NDEBUG";
}

namespace {

/// An entry of the cache: three parts with a null character between them.
struct EntryParts {
  explicit EntryParts(StringRef Entry) {
    std::tie(Paths, Entry) = Entry.split('\0');
    std::tie(Names, AST) = Entry.split('\0');
  }

  static HeaderCache::Entry join(StringRef Paths, StringRef Names,
                                 StringRef AST) {
    std::string Text = Paths.str() + '\0' + Names.str();
    // Clang reads tables of the AST in place.
    Text.resize(llvm::alignTo(Text.size() + 1, alignof(uint64_t)) - 1, ' ');
    return MemoryBuffer::getMemBufferCopy(Text + '\0' + AST.str());
  }

  bool isCurrent(vfs::FileSystem &Files) const {
    return llvm::all_of(llvm::split(Paths.rtrim('\n'), '\n'),
                        [&](StringRef Line) {
                          auto [Fingerprint, Path] = Line.split(' ');
                          return getFingerprint(Files, Path) == Fingerprint;
                        });
  }
  bool mentions(StringRef Name) const {
    return Names.contains((" " + Name + " ").str());
  }

  /// A line "fingerprint path" for each.
  StringRef Paths;
  /// The identifiers in the headers, with a space on either side.
  StringRef Names;
  StringRef AST;
};

struct PathRecorder final : vfs::ProxyFileSystem {
  using ProxyFileSystem::ProxyFileSystem;

  llvm::ErrorOr<vfs::Status> status(const Twine &Path) override {
    record(Path.str());
    return ProxyFileSystem::status(Path);
  }
  bool exists(const Twine &Path) override { return bool(status(Path)); }
  llvm::ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    record(Path.str());
    auto File = ProxyFileSystem::openFileForRead(Path);
    // Clang would note such a header under the current folder.
    IsPortable &= !File || llvm::sys::path::is_absolute(Path);
    return File;
  }

  void record(const std::string &Path) {
    IsPortable &= !StringRef(Path).contains('\n');
    if (Seen.insert(Path).second)
      Lines += getFingerprint(getUnderlyingFS(), Path) + " " + Path + "\n";
  }

  llvm::StringSet<> Seen;
  std::string Lines;
  bool IsPortable = true;
};

struct HeaderWriter final : PCHGenerator {
  using PCHGenerator::PCHGenerator;

  void InitializeSema(Sema &Given) override {
    PCHGenerator::InitializeSema(*(Checker = &Given));
  }
  void HandleTranslationUnit(ASTContext &Context) override {
    // The file cannot hold an error that waits for a function to be emitted.
    for (const auto &[Function, Waiting] : Checker->DeviceDeferredDiags)
      if (!Waiting.empty())
        return;
    // All in this list are read back for every source. Errors need none of
    // them, as they are inline and so are checked from their callers.
    Checker->DeclsToCheckForDeferredDiags.clear();
    listPlainSymbols(*Context.getTranslationUnitDecl());
    PCHGenerator::HandleTranslationUnit(Context);
  }

  /// Code may call these with no mention of their declarations, as
  /// __builtin_erff calls erff.
  void listPlainSymbols(DeclContext &Scope) {
    for (Decl *D : Scope.decls()) {
      auto *Function = dyn_cast<FunctionDecl>(D);
      if (isa<LinkageSpecDecl, NamespaceDecl>(D))
        listPlainSymbols(*cast<DeclContext>(D));
      else if (Function && Function->doesThisDeclarationHaveABody() &&
               (Function->isExternC() || Function->hasAttr<AsmLabelAttr>()))
        Checker->DeclsToCheckForDeferredDiags.insert(Function);
    }
  }

  Sema *Checker = nullptr;
};

/// To read a definition is to show it to the code generator.
struct PlainSymbolReader final : MultiplexConsumer {
  using MultiplexConsumer::MultiplexConsumer;

  void InitializeSema(Sema &Checker) override {
    MultiplexConsumer::InitializeSema(Checker);
    llvm::SmallSetVector<Decl *, 4> Listed;
    cast<ExternalSemaSource>(Checker.Context.getExternalSource())
        ->ReadDeclsToCheckForDeferredDiags(Listed);
  }
};

struct PrecompileAction final : ASTFrontendAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    return std::make_unique<HeaderWriter>(
        Compiler.getPreprocessor(), Compiler.getModuleCache(), Precompiled,
        /*isysroot=*/"", AST, Compiler.getCodeGenOpts(),
        ArrayRef<std::shared_ptr<ModuleFileExtension>>(),
        /*AllowASTWithErrors=*/false, /*IncludeTimestamps=*/false);
  }
  TranslationUnitKind getTranslationUnitKind() override { return TU_Prefix; }
  void EndSourceFileAction() override {
    for (const auto &Identifier :
         getCompilerInstance().getPreprocessor().getIdentifierTable())
      if (!isLikelyRead(Identifier.getKey()))
        (Names += Identifier.getKey()) += ' ';
  }

  std::shared_ptr<PCHBuffer> AST = std::make_shared<PCHBuffer>();
  std::string Names = " ";
};

/// Keeps an entry for as long as Clang reads from it.
struct ASTInEntry final : MemoryBuffer {
  explicit ASTInEntry(HeaderCache::Entry Whole) : Entry(std::move(Whole)) {
    StringRef AST = EntryParts(Entry->getBuffer()).AST;
    init(AST.begin(), AST.end(), /*RequiresNullTerminator=*/false);
  }
  BufferKind getBufferKind() const override { return Entry->getBufferKind(); }

  HeaderCache::Entry Entry;
};

} // namespace

static bool canPrecompile(const CompilerInvocation &Invocation) {
  const FrontendOptions &Frontend = Invocation.getFrontendOpts();
  const PreprocessorOptions &Macros = Invocation.getPreprocessorOpts();
  const DependencyOutputOptions &Lists = Invocation.getDependencyOutputOpts();
  const DiagnosticOptions &Messages = Invocation.getDiagnosticOpts();
  return llvm::is_contained({frontend::EmitAssembly, frontend::EmitBC,
                             frontend::EmitLLVM, frontend::EmitObj,
                             frontend::ParseSyntaxOnly},
                            Frontend.ProgramAction) &&
         Frontend.Inputs.size() == 1 && !Frontend.Inputs[0].isPreprocessed() &&
         !Macros.Includes.empty() &&
         llvm::is_contained(DefaultHeaders, Macros.Includes.front()) &&
         Macros.ImplicitPCHInclude.empty() && Macros.MacroIncludes.empty() &&
         Macros.RemappedFiles.empty() && !Invocation.getLangOpts().Modules &&
         // These want to see each header or macro go by.
         Lists.OutputFile.empty() && !Lists.ShowHeaderIncludes &&
         Lists.HeaderIncludeOutputFile.empty() && !Messages.VerifyDiagnostics &&
         !Invocation.getCodeGenOpts().MacroDebugInfo &&
         !Invocation.getCodeGenOpts().hasMaybeUnusedDebugInfo();
}

/// The invocation less all that is particular to its source.
static std::shared_ptr<CompilerInvocation>
keepOnlyHeader(const CompilerInvocation &Given) {
  auto Invocation = std::make_shared<CompilerInvocation>(Given);
  InputKind Kind = Given.getFrontendOpts().Inputs[0].getKind();
  FrontendOptions &Frontend = Invocation->getFrontendOpts() = {};
  // Their constructor leaves these unset.
  Frontend.PrintSupportedCPUs = Frontend.PrintSupportedExtensions =
      Frontend.PrintEnabledExtensions = Frontend.ASTDumpAll =
          Frontend.ASTDumpDeclTypes = Frontend.IsSystemModule = false;
  Frontend.DashX = Kind;
  Frontend.Inputs.emplace_back(EmptySource, Kind);
  Frontend.AuxTriple = Given.getFrontendOpts().AuxTriple;
  Frontend.AuxTargetCPU = Given.getFrontendOpts().AuxTargetCPU;
  Frontend.AuxTargetFeatures = Given.getFrontendOpts().AuxTargetFeatures;

  CodeGenOptions &Generation = Invocation->getCodeGenOpts();
  for (std::string *Name :
       {&Generation.MainFileName, &Generation.DebugCompilationDir,
        &Generation.CoverageCompilationDir, &Generation.ObjectFilenameForDebug,
        &Generation.DwarfDebugFlags, &Invocation->getLangOpts().CUID,
        &Invocation->getDiagnosticOpts().DiagnosticLogFile,
        &Invocation->getDiagnosticOpts().DiagnosticSerializationFile})
    Name->clear();
  Generation.LinkBitcodeFiles.clear();
  Invocation->getDiagnosticOpts().MessageLength = 0;
  Invocation->getDiagnosticOpts().ShowColors = false;
  Invocation->getPreprocessorOpts().Includes.resize(1);
  Invocation->getLangOpts().PCHInstantiateTemplates = true;
  return Invocation;
}

/// Returns null if the headers have anything to say, which only parsing them
/// again can put in the right place.
static HeaderCache::Entry precompile(const CompilerInvocation &Invocation,
                                     vfs::FileSystem &Files) {
  CompilerInstance Compiler(std::make_shared<CompilerInvocation>(Invocation));
  Compiler.getPreprocessorOpts().addRemappedFile(
      EmptySource, MemoryBuffer::getMemBuffer("").release());
  auto Recorder = llvm::makeIntrusiveRefCnt<PathRecorder>(&Files);
  Compiler.setVirtualFileSystem(Recorder);
  DiagnosticConsumer Counter;
  Compiler.createDiagnostics(&Counter, /*ShouldOwnClient=*/false);
  Compiler.setVerboseOutputStream(std::make_unique<llvm::raw_null_ostream>());

  PrecompileAction Action;
  if (!Compiler.ExecuteAction(Action) || Counter.getNumWarnings() ||
      !Action.AST->IsComplete || !Recorder->IsPortable)
    return nullptr;
  return EntryParts::join(Recorder->Lines, Action.Names,
                          {Action.AST->Data.data(), Action.AST->Data.size()});
}

static HeaderCache::Entry findOrPrecompile(const CompilerInvocation &Invocation,
                                           vfs::FileSystem &Files,
                                           HeaderCache &Cache) {
  std::string Key =
      llvm::join(Invocation.getCC1CommandLine(), StringRef("", 1));
  HeaderCache::Entry Entry = Cache.read(Key);
  if (Entry && EntryParts(Entry->getBuffer()).isCurrent(Files))
    return Entry;
  Entry = Cache.isWritable() ? precompile(Invocation, Files) : nullptr;
  if (Entry)
    Cache.write(Key, Entry);
  return Entry;
}

/// The name in -DNAME, -DNAME=1 or -DNAME(x)=x.
static StringRef getMacroName(StringRef Definition) {
  return Definition.take_until([](char C) { return C == '=' || C == '('; })
      .trim();
}

bool clang::usePrecompiledHeaders(CompilerInstance &Compiler,
                                  HeaderCache &Cache) {
  if (!canPrecompile(Compiler.getInvocation()))
    return false;
  PreprocessorOptions &Own = Compiler.getPreprocessorOpts();
  auto Header = keepOnlyHeader(Compiler.getInvocation());

  // One macro may lead the headers to another, so go on until none is new.
  HeaderCache::Entry Entry;
  llvm::StringSet<> Read;
  auto IsRead = [&](const std::pair<std::string, bool> &Macro) {
    StringRef Name = getMacroName(Macro.first);
    return isLikelyRead(Name) || Read.contains(Name);
  };
  for (bool IsSettled = false; !IsSettled;) {
    Header->getPreprocessorOpts().Macros.clear();
    llvm::copy_if(Own.Macros,
                  std::back_inserter(Header->getPreprocessorOpts().Macros),
                  IsRead);
    Entry = findOrPrecompile(*Header, Compiler.getVirtualFileSystem(), Cache);
    if (!Entry)
      return false;
    EntryParts Parts(Entry->getBuffer());
    IsSettled = true;
    for (const auto &Macro : Own.Macros)
      if (!IsRead(Macro) && Parts.mentions(getMacroName(Macro.first)))
        IsSettled &= !Read.insert(getMacroName(Macro.first)).second;
  }

  llvm::erase_if(Own.Macros, IsRead);
  Own.Includes.erase(Own.Includes.begin());
  Own.UsePredefines = false; // It has them.
  Own.ImplicitPCHInclude = Precompiled;
  Own.DisablePCHOrModuleValidation = DisableValidationForModuleKind::PCH;
  auto Memory = llvm::makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  Memory->addFile(Precompiled, 0, std::make_unique<ASTInEntry>(Entry));
  auto Both = llvm::makeIntrusiveRefCnt<vfs::OverlayFileSystem>(
      Compiler.getVirtualFileSystemPtr());
  Both->pushOverlay(Memory);
  Compiler.setVirtualFileSystem(Both);
  return true;
}

std::unique_ptr<ASTConsumer>
clang::withPrecompiledHeaders(std::unique_ptr<ASTConsumer> Inner) {
  return std::make_unique<PlainSymbolReader>(std::move(Inner));
}
