//===- Call.h - What every call of the API goes through ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LIBSPIRV_GISEL_CALL_H
#define LLVM_TOOLS_LIBSPIRV_GISEL_CALL_H

#include "Result.h"
#include "Settings.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace llvm::libspirv {

/// Reads the options and runs \p Work under guard. If that abandons it, the
/// message starts with \p Place.
SpirvGiselResult *
runCall(StringRef Place, const char *const *Options, size_t OptionCount,
        bool TakesOthers,
        function_ref<void(const Settings &, SpirvGiselResult &)> Work);

/// Returns false, with an error in \p Result, if a pointer is null.
bool checkFiles(const SpirvGiselFile *Files, size_t Count,
                SpirvGiselResult &Result);

inline StringRef getName(const SpirvGiselFile &File) {
  return File.Name ? File.Name : "<input>";
}

inline MemoryBufferRef getBuffer(const SpirvGiselFile &File) {
  return {StringRef(static_cast<const char *>(File.Data), File.Size),
          getName(File)};
}

} // namespace llvm::libspirv

#endif // LLVM_TOOLS_LIBSPIRV_GISEL_CALL_H
