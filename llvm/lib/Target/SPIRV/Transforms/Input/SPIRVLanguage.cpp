//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Input/SPIRVLanguage.h"
#include "Mapping/SPIRVKernels.h"

using namespace llvm;
using namespace llvm::SPIRV;

// Clang states a version of OpenCL for these too. But only in OpenCL does it
// describe the arguments of kernels, and only other front ends say more.
// A file of OpenCL without kernels is known by its name alone.
bool SPIRV::isCUDA(const Module &M) {
  StringRef Source = M.getSourceFileName();
  return M.getNamedMetadata("opencl.ocl.version") && !Source.ends_with(".cl") &&
         !Source.ends_with(".clcpp") &&
         !M.getNamedMetadata("opencl.spir.version") &&
         !M.getNamedMetadata("spirv.Source") &&
         none_of(M, [](const Function &F) {
           return isKernel(F) && F.hasMetadata("kernel_arg_addr_space");
         });
}

bool SPIRV::isHLSL(const Module &M) {
  const Triple &TT = M.getTargetTriple();
  if (any_of(M, isShaderEntry))
    return true;
  return TT.isVulkanOS() && none_of(M, isKernel) &&
         !M.getNamedMetadata("opencl.ocl.version") &&
         (TT.isSPIRVLogical() ||
          any_of(M, [](const Function &F) { return F.isTargetIntrinsic(); }));
}
