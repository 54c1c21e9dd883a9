//===- KernelTypes.h - The type of a CUDA kernel ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// For SPIR-V, Clang puts the kernel's calling convention into the type of a
// __global__ function. Host code could then not pass a kernel as an ordinary
// function pointer, which is common. So the headers' __global__ also has the
// attribute spirv_plain_type, which takes the convention out, and this consumer
// puts it back whenever code is generated.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_FRONTEND_SPIRV_KERNELTYPES_H
#define LLVM_CLANG_LIB_FRONTEND_SPIRV_KERNELTYPES_H

#include "clang/AST/ASTConsumer.h"
#include <memory>

namespace clang {

std::unique_ptr<ASTConsumer>
withKernelConventions(std::unique_ptr<ASTConsumer> Inner);

} // namespace clang

#endif // LLVM_CLANG_LIB_FRONTEND_SPIRV_KERNELTYPES_H
