//===- LinkCommand.cpp - A link job that runs in the driver ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LinkCommand.h"
#include "KeepInputs.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/Tool.h"
#include "clang/Driver/ToolChain.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

using namespace clang;
using namespace clang::driver::spirv;
using llvm::createStringError;
using llvm::Error;

static Error writeAll(llvm::raw_fd_ostream &OS, StringRef Bytes) {
  OS << Bytes;
  OS.flush();
  std::error_code EC = OS.error();
  OS.clear_error();
  return llvm::errorCodeToError(EC);
}

static Error readWords(StringRef Path, Module &Input) {
  auto File = llvm::MemoryBuffer::getFile(Path);
  if (!File)
    return createStringError("cannot read '" + Path +
                             "': " + File.getError().message());
  StringRef Bytes = (*File)->getBuffer();
  if (llvm::identify_magic(Bytes) == llvm::file_magic::bitcode)
    return createStringError(Input.Name +
                             " was compiled to LLVM IR, which cannot be "
                             "linked; leave out -emit-llvm and -flto");
  if (!Input.load(Bytes))
    return createStringError(Input.Name + " is not a SPIR-V module");
  return Error::success();
}

/// A failure leaves the file as it was.
static Error replaceFile(StringRef Path, StringRef Bytes) {
  SmallString<128> Resolved;
  if (std::error_code EC = llvm::sys::fs::real_path(Path, Resolved))
    return llvm::errorCodeToError(EC);
  return llvm::writeToOutput(Resolved, [&](raw_ostream &OS) {
    // LLVM does not look whether the write has succeeded.
    return writeAll(static_cast<llvm::raw_fd_ostream &>(OS), Bytes);
  });
}

/// If this fails half way, the driver removes the file.
static Error writeFile(StringRef Path, StringRef Bytes) {
  std::error_code EC;
  llvm::raw_fd_ostream OS(Path, EC);
  return EC ? llvm::errorCodeToError(EC) : writeAll(OS, Bytes);
}

Error LinkCommand::write(ArrayRef<uint32_t> Words) const {
  StringRef Path = getOutputFilenames().front();
  StringRef Bytes(reinterpret_cast<const char *>(Words.data()),
                  Words.size() * sizeof(uint32_t));
  bool IsInput = llvm::any_of(getInputInfos(), [&](const InputInfo &Input) {
    return isSameFile(Input.getBaseInput(), Path);
  });
  if (Error E = (IsInput ? replaceFile : writeFile)(Path, Bytes))
    return createStringError("cannot write '" + Path +
                             "': " + toString(std::move(E)));
  return Error::success();
}

Error LinkCommand::run() const {
  std::vector<Module> Inputs;
  LinkOptions Options;
  // The files that the user named, by the temporary ones that are made of them.
  llvm::StringMap<StringRef> Sources;
  for (const InputInfo &Info : getInputInfos())
    Sources[Info.getFilename()] = Info.getBaseInput();

  ArrayRef<const char *> Args = getArguments();
  for (size_t I = 0; I < Args.size(); ++I) {
    StringRef Arg = Args[I];
    if (Arg == "-o") {
      ++I;
    } else if (Arg.starts_with("-")) {
      if (!Options.apply(Arg))
        return createStringError("the SPIR-V linker has no option '" + Arg +
                                 "'");
    } else {
      Module &Input = Inputs.emplace_back();
      Input.Name = Sources.try_emplace(Arg, Arg).first->second;
      Input.IsFresh = Input.Name != Arg;
      if (Error E = readWords(Arg, Input))
        return E;
    }
  }

  LinkResult Result;
  Link(Inputs, Options, Result);
  if (Result.Errors.empty())
    return write(Result.Words);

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
