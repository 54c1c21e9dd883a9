//===- LinkCommand.cpp - A link job that runs in the driver ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LinkCommand.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/Tool.h"
#include "clang/Driver/ToolChain.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"
#include <cstring>

using namespace clang;
using namespace clang::driver::spirv;
using llvm::createStringError;
using llvm::Error;

static Expected<std::vector<uint32_t>> readWords(StringRef Path,
                                                 StringRef Name) {
  auto File = llvm::MemoryBuffer::getFile(Path);
  if (!File)
    return createStringError("cannot read '" + Path +
                             "': " + File.getError().message());
  StringRef Bytes = (*File)->getBuffer();
  if (llvm::identify_magic(Bytes) == llvm::file_magic::bitcode)
    return createStringError(Name + " was compiled to LLVM IR, which cannot be "
                                    "linked; leave out -emit-llvm and -flto");
  if (!Bytes.starts_with("\x03\x02\x23\x07") || Bytes.size() % sizeof(uint32_t))
    return createStringError(Name + " is not a SPIR-V module");
  std::vector<uint32_t> Words(Bytes.size() / sizeof(uint32_t));
  std::memcpy(Words.data(), Bytes.data(), Bytes.size());
  return Words;
}

// If this fails half way, the driver removes the file.
static Error writeWords(StringRef Path, ArrayRef<uint32_t> Words) {
  std::error_code EC;
  llvm::raw_fd_ostream OS(Path, EC);
  if (!EC) {
    OS.write(reinterpret_cast<const char *>(Words.data()),
             Words.size() * sizeof(uint32_t));
    OS.flush();
    EC = OS.error();
    OS.clear_error();
  }
  if (EC)
    return createStringError("cannot write '" + Path + "': " + EC.message());
  return Error::success();
}

static Error applyFlag(StringRef Flag, LinkOptions &Options) {
  if (Flag == "-r")
    Options.CreateLibrary = Options.AllowUndefined = true;
  else if (Flag == "--create-library")
    Options.CreateLibrary = true;
  else if (Flag == "--allow-partial-linkage")
    Options.AllowUndefined = true;
  else if (Flag == "--allow-pointer-mismatch")
    Options.AllowPointerMismatch = true;
  else
    return createStringError("the SPIR-V linker has no option '" + Flag + "'");
  return Error::success();
}

/// Returns the file that the user named, where \p Input is a temporary one.
StringRef LinkCommand::getSourceOf(StringRef Input) const {
  for (const InputInfo &Info : getInputInfos())
    if (Info.getFilename() == Input)
      return Info.getBaseInput();
  return Input;
}

Error LinkCommand::run() const {
  std::vector<Module> Inputs;
  LinkOptions Options;
  ArrayRef<const char *> Args = getArguments();
  for (size_t I = 0; I < Args.size(); ++I) {
    StringRef Arg = Args[I];
    if (Arg == "-o") {
      ++I;
    } else if (Arg.starts_with("-")) {
      if (Error E = applyFlag(Arg, Options))
        return E;
    } else {
      Module &Input = Inputs.emplace_back();
      Input.Name = getSourceOf(Arg);
      Input.IsFresh = Input.Name != Arg;
      if (Error E = readWords(Arg, Input.Name).moveInto(Input.Words))
        return E;
    }
  }

  LinkResult Result;
  Link(Inputs, Options, Result);
  if (Result.Errors.empty())
    return writeWords(getOutputFilenames().front(), Result.Words);

  Error All = Error::success();
  for (const std::string &Message : Result.Errors)
    All = joinErrors(std::move(All), createStringError(Message));
  return All;
}

int LinkCommand::Execute(ArrayRef<std::optional<StringRef>> Redirects,
                         std::string *ErrMsg, bool *ExecutionFailed) const {
  if (ExecutionFailed)
    *ExecutionFailed = false;

  DiagnosticsEngine &Diags = getCreator().getToolChain().getDriver().getDiags();
  int Status = 0;
  handleAllErrors(run(), [&](const llvm::ErrorInfoBase &Problem) {
    Diags.Report(Diags.getCustomDiagID(DiagnosticsEngine::Error, "%0"))
        << Problem.message();
    Status = 1;
  });
  return Status;
}

void LinkCommand::Print(raw_ostream &OS, const char *Terminator, bool Quote,
                        CrashReportInfo *CrashInfo) const {
  OS << " (in-process)\n";
  Command::Print(OS, Terminator, Quote, CrashInfo);
}
