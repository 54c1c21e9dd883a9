//===- Printf.h -----------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A kernel's printf only records its arguments. The host formats them.
//
//===----------------------------------------------------------------------===//

#ifndef VULKAN_HOST_PRINTF_H
#define VULKAN_HOST_PRINTF_H

#include "Reflection.h"

namespace host {

/// Returns the text of the calls in a printf buffer. The buffer's first word
/// counts the words after it; a call is the id of its format, then its
/// arguments. A call that did not fit is left out.
std::string formatPrintfBuffer(std::span<const uint8_t> Buffer,
                               const std::map<uint32_t, PrintfInfo> &Printfs);

} // namespace host

#endif
