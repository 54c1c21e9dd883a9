//===- Input.h - Read and verify the input of llc ---------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLC_INPUT_H
#define LLVM_TOOLS_LLC_INPUT_H

#include "llvm/CodeGen/MIRParser/MIRParser.h"
#include "llvm/IR/Module.h"
#include <memory>

namespace llvm::llc {

struct Input {
  std::unique_ptr<Module> IR;
  /// Holds the machine functions, still unparsed, if the input is machine IR.
  std::unique_ptr<MIRParser> MIR;
};

/// Returns how messages refer to the input at \p Path.
StringRef getInputName(StringRef Path);

/// Reads text IR, bitcode or machine IR from \p Path, which may be "-".
/// \p ChooseLayout gets the input's triple and data layout as soon as they are
/// known, and returns the layout to read the rest with.
Input readInput(StringRef Path, bool IsMIR, LLVMContext &Context,
                DataLayoutCallbackTy ChooseLayout);

/// Ends the program with an error unless \p M is well formed.
void verifyInput(const Module &M);

} // namespace llvm::llc

#endif // LLVM_TOOLS_LLC_INPUT_H
