//===- Guard.h - Survive what would end the process -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM takes its process for a compiler's: on some inputs it prints, exits or
// aborts, and its bitcode reader can crash on a damaged file. Its own
// CrashRecoveryContext takes the signals of every thread, and cannot survive a
// stack overflow.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LIBSPIRV_GISEL_GUARD_H
#define LLVM_TOOLS_LIBSPIRV_GISEL_GUARD_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include <array>

namespace llvm::libspirv {

/// A string that can be built in a signal handler, or with no memory left. It
/// drops what does not fit.
class FixedText {
public:
  FixedText &operator<<(StringRef Text) {
    for (char C : Text.take_front(Bytes.size() - 1 - Size))
      Bytes[Size++] = C;
    return *this;
  }
  const char *data() const { return Bytes.data(); }

private:
  std::array<char, 1024> Bytes = {};
  size_t Size = 0;
};

/// Runs \p Work on a new thread and waits for it. If it would end the process,
/// abandons it without running destructors, writes "Place: cause" to \p Report
/// and returns false.
bool runGuarded(function_ref<void()> Work, StringRef Place, FixedText &Report);

/// Makes the rest of the guarded work that calls it survive a crash too. That
/// takes signal handlers, which the whole process shares.
void catchCrashes();

} // namespace llvm::libspirv

#endif // LLVM_TOOLS_LIBSPIRV_GISEL_GUARD_H
