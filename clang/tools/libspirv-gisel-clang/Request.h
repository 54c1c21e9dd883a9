//===- Request.h - The options of a compilation from source -----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_LIBSPIRV_GISEL_CLANG_REQUEST_H
#define LLVM_CLANG_TOOLS_LIBSPIRV_GISEL_CLANG_REQUEST_H

#include "Settings.h"
#include "clang/Driver/Types.h"
#include "llvm/Support/StringSaver.h"

namespace llvm::libspirv {

struct Request {
  /// Refuses each flag that is not known to be safe in the host's process:
  /// others write files, load code or set globals.
  static Expected<Request> parse(const Settings &Given, StringRef Name,
                                 StringSaver &Strings);

  /// The whole command line for Clang's driver. It has a stand-in for the
  /// source's name.
  SmallVector<const char *, 32> Command;
  clang::driver::types::ID Language = {};
  /// The values of --symbol.
  SmallVector<StringRef> Symbols;
  bool ReadsDisk = false;
  bool EmitsIR = false;
};

} // namespace llvm::libspirv

#endif // LLVM_CLANG_TOOLS_LIBSPIRV_GISEL_CLANG_REQUEST_H
