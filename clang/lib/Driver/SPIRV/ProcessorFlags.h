//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Clang's driver has no -mcpu for SPIR-V, and no -mattr at all. This turns
/// both into flags of the compiler proper.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_SPIRV_PROCESSORFLAGS_H
#define LLVM_CLANG_LIB_DRIVER_SPIRV_PROCESSORFLAGS_H

#include "clang/Basic/Diagnostic.h"
#include "llvm/Support/StringSaver.h"

namespace clang::driver::spirv {

/// Rewrites \p Args if they are for a SPIR-V target. Returns false if there is
/// nothing left to compile: it has printed the list that "help" asks for, or
/// reported an error. The target's MC layer must be initialised.
bool translateProcessorFlags(SmallVectorImpl<const char *> &Args,
                             StringRef DefaultTriple,
                             llvm::StringSaver &Strings,
                             DiagnosticsEngine &Diags);

} // namespace clang::driver::spirv

#endif // LLVM_CLANG_LIB_DRIVER_SPIRV_PROCESSORFLAGS_H
