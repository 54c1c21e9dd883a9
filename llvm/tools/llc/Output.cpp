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
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
namespace fs = sys::fs;

static Error writeFile(StringRef Path, StringRef Contents,
                       fs::CreationDisposition Disposition) {
  std::error_code EC;
  raw_fd_ostream OS(Path, EC, Disposition);
  if (EC)
    return errorCodeToError(EC);
  OS << Contents;
  OS.flush();
  EC = OS.error();
  OS.clear_error();
  return errorCodeToError(EC);
}

// Not with fs::TempFile, which changes each '%' in the names of the folders.
static Error replaceFile(StringRef Path, StringRef Contents) {
  SmallString<128> Name, Draft(sys::path::parent_path(Path));
  fs::createUniquePath("llc-%%%%%%%%.tmp", Name, /*MakeAbsolute=*/false);
  sys::path::append(Draft, Name);
  FileRemover UnlessRenamed(Draft);
  sys::RemoveFileOnSignal(Draft);
  if (Error E = writeFile(Draft, Contents, fs::CD_CreateNew))
    return E;
  return errorCodeToError(fs::rename(Draft, Path));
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
    return writeFile(Path, Contents, fs::CD_CreateAlways);

  // Replace what a symbolic link points to, not the link.
  SmallString<128> Resolved;
  if (fs::real_path(Path, Resolved))
    Resolved = Path;
  return replaceFile(Resolved, Contents);
}
