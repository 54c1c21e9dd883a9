//===- SPIRVTriple.h - Choose the triple to compile for ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLC_SPIRVTRIPLE_H
#define LLVM_TOOLS_LLC_SPIRVTRIPLE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include "llvm/TargetParser/Triple.h"

namespace llvm {
class Module;

/// What the command line and the input say about the target. Any may be empty.
struct SPIRVTargetRequest {
  StringRef MArch;
  StringRef MTriple;
  StringRef InputTriple;
  StringRef InputDataLayout;
  /// If set, a requested pointer width overrides the input's, with a warning.
  function_ref<void(const Twine &)> Warn = nullptr;
};

/// Returns the SPIR-V triple for \p Request: -mtriple or else the input's, with
/// the pointer width that anything names, and 64 if nothing does. Fails if the
/// input was made for another machine or, unless it can warn, two pointer
/// widths disagree.
Expected<Triple> chooseSPIRVTriple(const SPIRVTargetRequest &Request);

/// Only Vulkan runs a shader, so its triple need not say so. Changes \p TT if
/// \p M holds a shader, and returns whether it did.
bool chooseVulkanForShaders(const Module &M, Triple &TT);

} // namespace llvm

#endif // LLVM_TOOLS_LLC_SPIRVTRIPLE_H
