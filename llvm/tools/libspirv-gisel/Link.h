//===- Link.h - Link modules in memory --------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LIBSPIRV_GISEL_LINK_H
#define LLVM_TOOLS_LIBSPIRV_GISEL_LINK_H

#include "spirv-gisel.h"
#include "llvm/ADT/ArrayRef.h"

namespace llvm::libspirv {
struct Settings;

/// Does what clang does with these inputs, but for validating them.
void link(ArrayRef<SpirvGiselFile> Files, const Settings &Given,
          SpirvGiselResult &Result);

} // namespace llvm::libspirv

#endif // LLVM_TOOLS_LIBSPIRV_GISEL_LINK_H
