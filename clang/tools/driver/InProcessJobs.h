//===- InProcessJobs.h - Keep every job in this process ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_DRIVER_INPROCESSJOBS_H
#define LLVM_CLANG_TOOLS_DRIVER_INPROCESSJOBS_H

namespace clang::driver {
class Compilation;

/// Replaces the jobs of \p C with ones that start no program, and reports an
/// error for any that has no such form.
void keepJobsInProcess(Compilation &C);

} // namespace clang::driver

#endif // LLVM_CLANG_TOOLS_DRIVER_INPROCESSJOBS_H
