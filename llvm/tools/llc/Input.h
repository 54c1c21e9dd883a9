//===- Input.h - Read and verify IR -----------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLC_INPUT_H
#define LLVM_TOOLS_LLC_INPUT_H

#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include <memory>

namespace llvm::llc {

/// Reads text IR or bitcode. \p ChooseLayout gets the input's triple and data
/// layout as soon as they are known, and returns the layout to read the rest
/// with.
Expected<std::unique_ptr<Module>> readIR(const MemoryBuffer &File,
                                         LLVMContext &Context,
                                         DataLayoutCallbackTy ChooseLayout);

/// Fails unless \p M is well formed.
Error verifyInput(const Module &M);

} // namespace llvm::llc

#endif // LLVM_TOOLS_LLC_INPUT_H
