//===- KeepInputs.h - An output that is also an input -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_SPIRV_KEEPINPUTS_H
#define LLVM_CLANG_LIB_DRIVER_SPIRV_KEEPINPUTS_H

#include "llvm/ADT/StringRef.h"

namespace clang::driver {
class Compilation;
} // namespace clang::driver

namespace clang::driver::spirv {

/// Whether both name one regular file.
bool isSameFile(llvm::StringRef First, llvm::StringRef Second);

/// Keeps the driver from removing, after an error, an output that is also an
/// input. A module or IR may be replaced by what is made of it; to write over
/// a source is an error. Changes nothing for another target.
void keepInputs(Compilation &C);

} // namespace clang::driver::spirv

#endif // LLVM_CLANG_LIB_DRIVER_SPIRV_KEEPINPUTS_H
