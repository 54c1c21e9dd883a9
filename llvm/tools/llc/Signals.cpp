//===- Signals.cpp - Borrow the signals of a crash ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Signals.h"
#include <csignal>
#include <mutex>

using namespace llvm::llc;

namespace {

struct CrashSignal {
  int Number;
  /// Ours is the handler, or one that came later may pass signals on to it.
  bool IsBorrowed = false;
  struct sigaction Previous = {};
};

} // namespace

static CrashSignal Signals[] = {
    {SIGSEGV}, {SIGBUS}, {SIGILL}, {SIGFPE}, {SIGTRAP}};
static void (*CrashCallback)();
static unsigned Borrowers;
static std::mutex BorrowersMutex;

static void passOn(const CrashSignal &Signal, siginfo_t *Info, void *Context) {
  const struct sigaction &Previous = Signal.Previous;
  bool WasSent = Info->si_code <= 0;
  if (Previous.sa_handler == SIG_IGN && WasSent)
    return;
  bool IsFatal =
      Previous.sa_handler == SIG_DFL || Previous.sa_handler == SIG_IGN;
  if (IsFatal || (Previous.sa_flags & SA_RESETHAND))
    std::signal(Signal.Number, SIG_DFL);

  if (IsFatal)
    std::raise(Signal.Number);
  else if (Previous.sa_flags & SA_SIGINFO)
    Previous.sa_sigaction(Signal.Number, Info, Context);
  else
    Previous.sa_handler(Signal.Number);
}

static void handleSignal(int Number, siginfo_t *Info, void *Context) {
  // A signal that another thread or process sent is no crash.
  if (Info->si_code > 0)
    CrashCallback();
  for (const CrashSignal &Signal : Signals)
    if (Signal.Number == Number)
      passOn(Signal, Info, Context);
}

static void borrow(CrashSignal &Signal) {
  sigaction(Signal.Number, nullptr, &Signal.Previous);
  struct sigaction Ours = Signal.Previous;
  Ours.sa_sigaction = handleSignal;
  Ours.sa_flags = SA_SIGINFO | SA_ONSTACK |
                  (Signal.Previous.sa_flags & (SA_NODEFER | SA_RESTART));
  sigaction(Signal.Number, &Ours, nullptr);
  Signal.IsBorrowed = true;
}

/// Leaves in place a handler that was installed after ours.
static void giveBack(CrashSignal &Signal) {
  struct sigaction Current;
  sigaction(Signal.Number, nullptr, &Current);
  if (Current.sa_sigaction == handleSignal)
    sigaction(Signal.Number, &Signal.Previous, nullptr);
  else if (Current.sa_handler != SIG_DFL)
    return;
  Signal.IsBorrowed = false;
}

CrashHandlers::CrashHandlers(void (*OnCrash)()) {
  std::lock_guard Lock(BorrowersMutex);
  if (Borrowers++ != 0)
    return;
  CrashCallback = OnCrash;
  for (CrashSignal &Signal : Signals)
    if (!Signal.IsBorrowed)
      borrow(Signal);
}

CrashHandlers::~CrashHandlers() {
  std::lock_guard Lock(BorrowersMutex);
  if (--Borrowers == 0)
    for (CrashSignal &Signal : Signals)
      giveBack(Signal);
}

void llvm::llc::blockAllButCrashes() {
  sigset_t Blocked;
  sigfillset(&Blocked);
  for (const CrashSignal &Signal : Signals)
    sigdelset(&Blocked, Signal.Number);
  pthread_sigmask(SIG_SETMASK, &Blocked, nullptr);
}
