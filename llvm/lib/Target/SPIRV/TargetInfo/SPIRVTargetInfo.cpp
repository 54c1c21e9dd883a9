//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "TargetInfo/SPIRVTargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/Compiler.h"

using namespace llvm;

std::array<Target *, 3> llvm::getTheSPIRVTargets() {
  static Target SPIRV32, SPIRV64, SPIRV;
  return {&SPIRV32, &SPIRV64, &SPIRV};
}

extern "C" LLVM_ABI LLVM_EXTERNAL_VISIBILITY void
LLVMInitializeSPIRVTargetInfo() {
  auto [SPIRV32, SPIRV64, SPIRV] = getTheSPIRVTargets();
  RegisterTarget<Triple::spirv32>(*SPIRV32, "spirv32", "SPIR-V 32-bit",
                                  "SPIRV");
  RegisterTarget<Triple::spirv64>(*SPIRV64, "spirv64", "SPIR-V 64-bit",
                                  "SPIRV");
  RegisterTarget<Triple::spirv>(*SPIRV, "spirv", "SPIR-V", "SPIRV");
}
