//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// How IR describes a kernel.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVKERNELS_H
#define LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVKERNELS_H

#include "llvm/IR/Function.h"
#include "llvm/IR/Metadata.h"

namespace llvm::SPIRV {

/// Whether \p F is an entry point. One that is only declared is an import.
inline bool isKernel(const Function &F) {
  return F.getCallingConv() == CallingConv::SPIR_KERNEL && !F.isDeclaration();
}

/// What metadata such as "kernel_arg_name" says of \p Parameter, if anything.
inline StringRef getKernelArgumentInfo(const Argument &Parameter,
                                       StringRef Kind) {
  const MDNode *Node = Parameter.getParent()->getMetadata(Kind);
  if (!Node || Parameter.getArgNo() >= Node->getNumOperands())
    return "";
  const auto *Text =
      dyn_cast_or_null<MDString>(Node->getOperand(Parameter.getArgNo()));
  return Text ? Text->getString() : "";
}

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVKERNELS_H
