//===- Optimizer.h - A short pipeline for OpenCL C --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every driver optimises a module again, so most of LLVM's pipeline, which
// repeats its passes until little is left, would be paid for twice. This one
// runs each pass that makes a module smaller or frees it from memory once or
// twice, and leaves out those that tune loops for a machine.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_FRONTEND_SPIRV_OPTIMIZER_H
#define LLVM_CLANG_LIB_FRONTEND_SPIRV_OPTIMIZER_H

namespace clang {
class CompilerInstance;

/// Changes -O1 and -O2 alone. The passes that were registered earlier for the
/// start of the pipeline still run first.
void useShortPipeline(CompilerInstance &Compiler);

} // namespace clang

#endif // LLVM_CLANG_LIB_FRONTEND_SPIRV_OPTIMIZER_H
