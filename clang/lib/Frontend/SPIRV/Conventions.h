//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the front end does differently for SPIR-V, beyond its TargetInfo.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_FRONTEND_SPIRV_CONVENTIONS_H
#define LLVM_CLANG_LIB_FRONTEND_SPIRV_CONVENTIONS_H

#include "clang/Frontend/FrontendAction.h"

namespace clang {
class HeaderCache;

/// Changes nothing for another target. Without \p Headers, those of CUDA and
/// HIP are kept on disk.
std::unique_ptr<FrontendAction>
withSPIRVConventions(CompilerInstance &Compiler,
                     std::unique_ptr<FrontendAction> Action,
                     HeaderCache *Headers = nullptr);

} // namespace clang

#endif // LLVM_CLANG_LIB_FRONTEND_SPIRV_CONVENTIONS_H
