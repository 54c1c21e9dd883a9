//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Vulkan has no instructions for a whole work-group but its barrier, so the
/// work-items pass their values through local memory.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_VULKAN_SPIRVWORKGROUPS_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_VULKAN_SPIRVWORKGROUPS_H

#include "Binary/SPIRVGrammar.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"

namespace llvm::SPIRV {

constexpr Word AllMemory = MemorySemantics::WorkgroupMemory |
                           MemorySemantics::CrossWorkgroupMemory |
                           MemorySemantics::AcquireRelease;

/// A shader needs a constant. \p Strongest is right for any.
inline Word getConstant(const Value *Given, Word Strongest) {
  const auto *Known = dyn_cast<ConstantInt>(Given);
  return Known ? Known->getLimitedValue(UINT32_MAX) : Strongest;
}

/// Builds the equal of a call of OpGroup<Name>, or returns null if it knows
/// none.
Value *lowerForWorkgroup(CallInst &Call, StringRef Name);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_VULKAN_SPIRVWORKGROUPS_H
