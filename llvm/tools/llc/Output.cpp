//===- Output.cpp - Write a file whole or not at all ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Output.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
namespace fs = sys::fs;

static Error writeAll(raw_fd_ostream &OS, StringRef Contents) {
  OS << Contents;
  OS.flush();
  std::error_code EC = OS.error();
  OS.clear_error();
  return errorCodeToError(EC);
}

static Error writeInPlace(StringRef Path, StringRef Contents) {
  std::error_code EC;
  raw_fd_ostream OS(Path, EC);
  return EC ? errorCodeToError(EC) : writeAll(OS, Contents);
}

static Error replaceFile(StringRef Path, StringRef Contents) {
  Expected<fs::TempFile> Temp = fs::TempFile::create(Path + ".tmp%%%%%%");
  if (!Temp)
    return Temp.takeError();
  raw_fd_ostream OS(Temp->FD, /*shouldClose=*/false);
  if (Error E = writeAll(OS, Contents))
    return joinErrors(std::move(E), Temp->discard());
  return Temp->keep(Path);
}

/// Whether \p Path stands for something that a new file cannot replace.
static bool isStream(StringRef Path) {
  // These links lead to a regular file when the shell has redirected them.
  if (Path == "-" || Path == "/dev/stdout" || Path.starts_with("/dev/fd/"))
    return true;
  return fs::exists(Path) && !fs::is_regular_file(Path);
}

Error llc::writeOutput(StringRef Path, StringRef Contents) {
  if (isStream(Path))
    return writeInPlace(Path, Contents);

  // Replace what a symbolic link points to, not the link.
  SmallString<128> Resolved;
  if (fs::real_path(Path, Resolved))
    Resolved = Path;
  return replaceFile(Resolved, Contents);
}
