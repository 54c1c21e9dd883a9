//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// How IR describes a kernel or the entry point of a shader.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVKERNELS_H
#define LLVM_LIB_TARGET_SPIRV_MAPPING_SPIRVKERNELS_H

#include "Binary/SPIRVGrammar.h"
#include "Target/SPIRVMarks.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Metadata.h"

namespace llvm::SPIRV {

/// Whether \p F is an entry point. One that is only declared is an import.
inline bool isKernel(const Function &F) {
  return F.getCallingConv() == CallingConv::SPIR_KERNEL && !F.isDeclaration();
}

/// Whether another module or the host may call \p F.
inline bool isCalledFromOutside(const Function &F) {
  return isKernel(F) ||
         (!F.isDeclaration() && F.hasFnAttribute(LinkedAttribute));
}

constexpr StringLiteral StageAttribute = "hlsl.shader";
constexpr std::pair<StringLiteral, ExecutionModel::Kind> Stages[] = {
    {"compute", ExecutionModel::GLCompute},
    {"vertex", ExecutionModel::Vertex},
    {"pixel", ExecutionModel::Fragment}};

/// Whether \p F is an entry point of HLSL.
inline bool isShaderEntry(const Function &F) {
  return F.hasFnAttribute(StageAttribute) && !F.isDeclaration();
}

/// The stage that such an entry point names, if there is such a one.
inline std::optional<ExecutionModel::Kind> getStage(const Function &F) {
  for (auto [Name, Stage] : Stages)
    if (F.getFnAttribute(StageAttribute).getValueAsString() == Name)
      return Stage;
  return std::nullopt;
}

inline StringRef getStageName(ExecutionModel::Kind Stage) {
  return find_if(Stages, [&](auto &Row) { return Row.second == Stage; })->first;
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
