//===- NullHandles.h - The null queue and the null event --------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang's code generator takes OpenCL's handles for pointers, which for SPIR-V
// they are not, and crashes on their null values. This consumer rewrites those
// before it sees them.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_FRONTEND_SPIRV_NULLHANDLES_H
#define LLVM_CLANG_LIB_FRONTEND_SPIRV_NULLHANDLES_H

#include "clang/AST/ASTConsumer.h"
#include <memory>

namespace clang {

std::unique_ptr<ASTConsumer>
withNullHandles(std::unique_ptr<ASTConsumer> Inner);

} // namespace clang

#endif // LLVM_CLANG_LIB_FRONTEND_SPIRV_NULLHANDLES_H
