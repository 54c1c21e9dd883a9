//===- Messages.h - The wording of diagnostics ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLC_MESSAGES_H
#define LLVM_TOOLS_LLC_MESSAGES_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace llvm {
class DiagnosticInfo;
class Function;
class SMDiagnostic;

namespace llc {

/// Returns "in function 'name'", with the name as the source spells it.
std::string inFunction(const Function &F);

/// Returns "file:line:column: message".
std::string describe(const SMDiagnostic &Diag);

/// Returns the place and the cause. Without a source line, the place is
/// \p InputName.
std::string describe(const DiagnosticInfo &Info, StringRef InputName);

} // namespace llc
} // namespace llvm

#endif // LLVM_TOOLS_LLC_MESSAGES_H
