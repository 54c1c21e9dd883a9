//===- RuntimeFlags.h - The flags of other run-time compilers ---*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_LIBSPIRV_GISEL_CLANG_RUNTIMEFLAGS_H
#define LLVM_CLANG_TOOLS_LIBSPIRV_GISEL_CLANG_RUNTIMEFLAGS_H

#include "clang/Driver/Types.h"
#include "llvm/Support/StringSaver.h"

namespace llvm::libspirv {

/// A runtime passes on what its users wrote for NVRTC or for clBuildProgram.
/// Returns \p Flags with those in Clang's spelling, and the others unchanged.
SmallVector<const char *> respellRuntimeFlags(ArrayRef<const char *> Flags,
                                              clang::driver::types::ID Language,
                                              StringSaver &Strings);

} // namespace llvm::libspirv

#endif // LLVM_CLANG_TOOLS_LIBSPIRV_GISEL_CLANG_RUNTIMEFLAGS_H
