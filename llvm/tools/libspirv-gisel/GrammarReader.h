//===- GrammarReader.h - Read the linker's inputs ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIRV-Tools, with which clang reads them, would bring shared libraries and a
// C++ runtime into the host's process. This reads by the backend's grammar. It
// checks the form of each instruction and that each ID has one definition, but
// not what they mean.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LIBSPIRV_GISEL_GRAMMARREADER_H
#define LLVM_TOOLS_LIBSPIRV_GISEL_GRAMMARREADER_H

#include "Driver/SPIRV/Linker.h"

namespace llvm::libspirv {

std::string readWithGrammar(const clang::driver::spirv::Module &Input,
                            clang::driver::spirv::Binary &Code);

} // namespace llvm::libspirv

#endif // LLVM_TOOLS_LIBSPIRV_GISEL_GRAMMARREADER_H
