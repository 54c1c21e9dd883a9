//===- HandleBits.h - Reach the bits of a handle through memory -*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang compares events and queues with icmp, and makes CLK_NULL_RESERVE_ID by
// a cast of an integer. Neither is valid IR, and SPIR-V has no such
// instructions either. So the value is stored as one type and loaded as the
// other. OpConstantNull would not do for that ID: Intel's runtime takes it as
// valid.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_FRONTEND_SPIRV_HANDLEBITS_H
#define LLVM_CLANG_LIB_FRONTEND_SPIRV_HANDLEBITS_H

namespace llvm {
class Module;
} // namespace llvm

namespace clang {

void passHandleBitsThroughMemory(llvm::Module &M);

} // namespace clang

#endif // LLVM_CLANG_LIB_FRONTEND_SPIRV_HANDLEBITS_H
