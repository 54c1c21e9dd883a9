//===- Output.h - Write a file whole or not at all --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLC_OUTPUT_H
#define LLVM_TOOLS_LLC_OUTPUT_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace llvm::llc {

/// Writes \p Contents to \p Path, which may be "-", a device or a pipe. On
/// failure, a regular file that was there keeps its old contents.
Error writeOutput(StringRef Path, StringRef Contents);

} // namespace llvm::llc

#endif // LLVM_TOOLS_LLC_OUTPUT_H
