//===- Optimize.h - LLVM's optimiser, as opt runs it ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LIBSPIRV_GISEL_OPTIMIZE_H
#define LLVM_TOOLS_LIBSPIRV_GISEL_OPTIMIZE_H

#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

namespace llvm::libspirv {

/// \p Level is what follows -O. Without one, this does nothing.
void optimize(Module &M, TargetMachine &TM, StringRef Level);

} // namespace llvm::libspirv

#endif // LLVM_TOOLS_LIBSPIRV_GISEL_OPTIMIZE_H
