//===- Text.h - Decode the text of an IR file -------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLC_TEXT_H
#define LLVM_TOOLS_LLC_TEXT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/ConvertUTF.h"
#include <optional>

namespace llvm::llc {

/// \p File without its byte order mark. UTF-16 becomes UTF-8 in \p Storage, or
/// nothing if it is not valid.
inline std::optional<StringRef> decodeText(StringRef File,
                                           std::string &Storage) {
  File.consume_front("\xEF\xBB\xBF");
  ArrayRef Bytes(File.data(), File.size());
  if (!hasUTF16ByteOrderMark(Bytes))
    return File;
  if (!convertUTF16ToUTF8String(Bytes, Storage))
    return std::nullopt;
  return Storage;
}

} // namespace llvm::llc

#endif // LLVM_TOOLS_LLC_TEXT_H
