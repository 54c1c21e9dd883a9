//===- Guard.cpp - Survive what would end the process ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Guard.h"
#include "Signals.h"
#include "llvm/Support/ErrorHandling.h"
#include <csetjmp>
#include <csignal>
#include <optional>
#include <pthread.h>
#include <typeinfo>

using namespace llvm;
using namespace llvm::libspirv;

/// LLVM recurses over nested types and constants, and the caller's own stack
/// may be small. Only the pages that are touched cost memory.
static constexpr size_t StackSize = 64 << 20;
static constexpr size_t StackGuardSize = 1 << 20;
static constexpr size_t SignalStackSize = 64 << 10;

/// A damaged size can make the bitcode reader fill tens of gigabytes, and the
/// system would grant them, only to kill the process later.
static constexpr size_t LargestAllocation = 1 << 30;

namespace {

struct Job {
  function_ref<void()> Work;
  StringRef Place;
  FixedText &Report;
  FixedText Printed = {};
  std::optional<llc::CrashHandlers> Handlers = {};
  sigjmp_buf Escape = {};
  bool Finished = false;
};

} // namespace

// Not thread_local, whose first use in a thread may allocate: signal handlers
// ask for it in the threads of others.
static pthread_key_t JobKey;
static bool HasJobKey;

static Job *getCurrentJob() {
  return HasJobKey ? static_cast<Job *>(pthread_getspecific(JobKey)) : nullptr;
}

/// Returns only if this thread runs no guarded work.
static void abandon(StringRef Cause) {
  Job *Current = getCurrentJob();
  if (!Current)
    return;
  Current->Report << Current->Place << ": " << Cause.rtrim();
  if (StringRef Printed = Current->Printed.data(); !Printed.empty())
    Current->Report << "\n" << Printed.rtrim();
  siglongjmp(Current->Escape, 1);
}

// The linker sends here the calls that the library's own code makes, LLVM and
// the C++ runtime included. Those of the rest of the process are untouched.

[[noreturn]] void realAbort() asm("__real_abort");
[[noreturn]] void guardAbort() asm("__wrap_abort");
void guardAbort() {
  abandon("LLVM aborted");
  realAbort();
}

[[noreturn]] void guardExit(int) asm("__wrap_exit");
void guardExit(int) { guardAbort(); }

[[noreturn]] void guardQuickExit(int) asm("__wrap__Exit");
void guardQuickExit(int) { guardAbort(); }

/// The C++ runtime throws only when it cannot allocate.
[[noreturn]] void realThrow(void *, std::type_info *,
                            void (*)(void *)) asm("__real___cxa_throw");
[[noreturn]] void guardThrow(void *, std::type_info *,
                             void (*)(void *)) asm("__wrap___cxa_throw");
void guardThrow(void *Exception, std::type_info *Type, void (*Free)(void *)) {
  abandon("out of memory");
  realThrow(Exception, Type, Free);
}

void *realMalloc(size_t) asm("__real_malloc");
void *guardMalloc(size_t) asm("__wrap_malloc");
void *guardMalloc(size_t Size) {
  return Size > LargestAllocation ? nullptr : realMalloc(Size);
}

void *realRealloc(void *, size_t) asm("__real_realloc");
void *guardRealloc(void *, size_t) asm("__wrap_realloc");
void *guardRealloc(void *Block, size_t Size) {
  return Size > LargestAllocation ? nullptr : realRealloc(Block, Size);
}

/// The library opens no file, so this is LLVM printing.
ssize_t guardWrite(int, const char *, size_t) asm("__wrap_write");
ssize_t guardWrite(int, const char *Text, size_t Size) {
  if (Job *Current = getCurrentJob())
    Current->Printed << StringRef(Text, Size);
  return static_cast<ssize_t>(Size);
}

static void initialize() {
  HasJobKey = pthread_key_create(&JobKey, nullptr) == 0;
  install_fatal_error_handler(
      [](void *, const char *Reason, bool) { abandon(Reason); });
  install_bad_alloc_error_handler(
      [](void *, const char *, bool) { abandon("out of memory"); });
}

static void *runJob(void *Argument) {
  Job &Current = *static_cast<Job *>(Argument);
  // After a stack overflow, the handler needs a stack of its own.
  std::array<char, SignalStackSize> SignalStack;
  stack_t Alternate = {SignalStack.data(), 0, SignalStack.size()};
  sigaltstack(&Alternate, nullptr);
  llc::blockAllButCrashes();

  pthread_setspecific(JobKey, &Current);
  if (sigsetjmp(Current.Escape, /*savemask=*/1) == 0) {
    Current.Work();
    Current.Finished = true;
  }
  pthread_setspecific(JobKey, nullptr);
  Alternate.ss_flags = SS_DISABLE;
  sigaltstack(&Alternate, nullptr);
  return nullptr;
}

static bool runOnNewThread(Job &Current) {
  pthread_attr_t Attributes;
  pthread_attr_init(&Attributes);
  pthread_attr_setstacksize(&Attributes, StackSize);
  pthread_attr_setguardsize(&Attributes, StackGuardSize);
  // The job is on this thread's stack, so this thread must outlive the other.
  int CancelState;
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &CancelState);
  pthread_t Thread;
  bool Started = pthread_create(&Thread, &Attributes, runJob, &Current) == 0;
  if (Started)
    pthread_join(Thread, nullptr);
  pthread_setcancelstate(CancelState, nullptr);
  pthread_attr_destroy(&Attributes);
  return Started;
}

bool libspirv::runGuarded(function_ref<void()> Work, StringRef Place,
                          FixedText &Report) {
  static pthread_once_t Initialized = PTHREAD_ONCE_INIT;
  pthread_once(&Initialized, initialize);

  Job Current{Work, Place, Report};
  if (!HasJobKey || !runOnNewThread(Current))
    Report << Place << ": cannot start a thread";
  return Current.Finished;
}

void libspirv::catchCrashes() {
  getCurrentJob()->Handlers.emplace([] {
    abandon("LLVM crashed: the input is damaged or nested too deeply, or "
            "this is a bug in the compiler");
  });
}
