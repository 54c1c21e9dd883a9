//===- Frontend.h - The compiler proper, clang -cc1 -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_DRIVER_FRONTEND_H
#define LLVM_CLANG_TOOLS_DRIVER_FRONTEND_H

#include "llvm/ADT/ArrayRef.h"

namespace clang {

/// Runs one compilation and returns its exit status. \p Args starts with the
/// program's name and "-cc1".
int runFrontend(llvm::ArrayRef<const char *> Args);

} // namespace clang

#endif // LLVM_CLANG_TOOLS_DRIVER_FRONTEND_H
