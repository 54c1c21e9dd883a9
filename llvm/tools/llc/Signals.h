//===- Signals.h - Borrow the signals of a crash ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLC_SIGNALS_H
#define LLVM_TOOLS_LLC_SIGNALS_H

namespace llvm::llc {

/// While any of these lives, a thread that crashes calls \p OnCrash. If that
/// returns, the signal goes where it would have gone without us.
class CrashHandlers {
public:
  explicit CrashHandlers(void (*OnCrash)());
  ~CrashHandlers();

  CrashHandlers(const CrashHandlers &) = delete;
  CrashHandlers &operator=(const CrashHandlers &) = delete;
};

/// Leaves the signals that are sent to the process to its other threads.
void blockAllButCrashes();

} // namespace llvm::llc

#endif // LLVM_TOOLS_LLC_SIGNALS_H
