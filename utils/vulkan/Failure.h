//===- Failure.h ----------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The host has one answer to whatever goes wrong: say so, and end the process.
//
//===----------------------------------------------------------------------===//

#ifndef VULKAN_HOST_FAILURE_H
#define VULKAN_HOST_FAILURE_H

#include <cstdio>
#include <cstdlib>
#include <string>

namespace host {

/// Runs no clean-up, because the driver may be lost or in the middle of a call.
[[noreturn]] inline void fail(const std::string &Message) {
  std::fflush(stdout);
  std::fprintf(stderr, "vulkan host: error: %s\n", Message.c_str());
  std::_Exit(EXIT_FAILURE);
}

} // namespace host

#endif
