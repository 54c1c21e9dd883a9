//===- Compile.h - From IR in memory to words -------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LIBSPIRV_GISEL_COMPILE_H
#define LLVM_TOOLS_LIBSPIRV_GISEL_COMPILE_H

#include "spirv-gisel.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace llvm::libspirv {
struct Settings;

/// Does what "llc -filetype=obj" does, after "opt" if there is a level, in a
/// context of its own. Several inputs are first joined into one.
void compile(ArrayRef<MemoryBufferRef> Inputs, const Settings &Given,
             SpirvGiselResult &Result);

} // namespace llvm::libspirv

#endif // LLVM_TOOLS_LIBSPIRV_GISEL_COMPILE_H
