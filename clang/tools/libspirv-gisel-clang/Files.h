//===- Files.h - What a compilation in memory can read ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_LIBSPIRV_GISEL_CLANG_FILES_H
#define LLVM_CLANG_TOOLS_LIBSPIRV_GISEL_CLANG_FILES_H

#include "spirv-gisel.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace llvm::libspirv {

/// Clang's headers and ours are built into the library, and appear here.
constexpr StringLiteral ResourceFolder = "/<spirv-gisel>";

/// Puts \p Given in the current folder, in front of the disk if that is to be
/// seen at all. The files must outlive the result.
Expected<IntrusiveRefCntPtr<vfs::FileSystem>>
createFileSystem(ArrayRef<SpirvGiselFile> Given, bool ReadsDisk);

} // namespace llvm::libspirv

#endif // LLVM_CLANG_TOOLS_LIBSPIRV_GISEL_CLANG_FILES_H
