//===- KernelBodies.h - Keep one copy of each kernel's body -----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An entry point cannot be called. So Clang puts the body of an OpenCL kernel
// in the exported function __clang_ocl_kern_imp_NAME, which other kernels call,
// and has it inlined into the entry point. The module then holds it twice. Here
// the entry point keeps the call, and leaves the inlining to the driver.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_FRONTEND_SPIRV_KERNELBODIES_H
#define LLVM_CLANG_LIB_FRONTEND_SPIRV_KERNELBODIES_H

namespace llvm {
class Module;
} // namespace llvm

namespace clang {

void shareKernelBodies(llvm::Module &M);

} // namespace clang

#endif // LLVM_CLANG_LIB_FRONTEND_SPIRV_KERNELBODIES_H
