//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVMarks.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"

using namespace llvm;

// The mark is on the module, as a context may compile others after it.
bool SPIRV::hasFailed(const Module &M) {
  return M.getNamedMetadata(FailureMark);
}

static void report(const Module &M, const DiagnosticInfo &Diagnostic) {
  if (SPIRV::hasFailed(M))
    return;
  const_cast<Module &>(M).getOrInsertNamedMetadata(SPIRV::FailureMark);
  M.getContext().diagnose(Diagnostic);
}

void SPIRV::reportError(const Module &M, const Twine &Cause) {
  report(M, DiagnosticInfoGeneric(Cause));
}

void SPIRV::reportError(const GlobalValue &Global, const Twine &Cause) {
  if (const auto *F = dyn_cast<Function>(&Global))
    return reportError(*F, DebugLoc(), Cause);
  reportError(*Global.getParent(),
              "in global '" + Global.getName() + "': " + Cause);
}

/// Code that the front end made up has no place of its own, but its call has.
static DebugLoc findWritten(DebugLoc Loc) {
  while (Loc && Loc.getInlinedAt() &&
         (!Loc.getLine() || Loc->getScope()->getSubprogram()->isArtificial()))
    Loc = Loc.getInlinedAt();
  return Loc;
}

void SPIRV::reportError(const Function &F, const DebugLoc &Given,
                        const Twine &Cause) {
  DebugLoc Loc = findWritten(Given);
  DiagnosticLocation Where =
      Loc && Loc.getLine() ? DiagnosticLocation(Loc) : F.getSubprogram();
  report(*F.getParent(), DiagnosticInfoUnsupported(F, Cause, Where));
}

void SPIRV::reportError(const Instruction &I, const Twine &Cause) {
  // Clang knows the line of inline assembly even without debug information.
  if (!I.getDebugLoc() && I.hasMetadata("srcloc"))
    return report(
        *I.getModule(),
        DiagnosticInfoInlineAsm(I, "in function '" +
                                       demangle(I.getFunction()->getName()) +
                                       "': " + Cause));
  reportError(*I.getFunction(), I.getDebugLoc(), Cause);
}

void SPIRV::reportWarning(const Module &M, const Twine &Cause) {
  if (!hasFailed(M))
    M.getContext().diagnose(DiagnosticInfoGeneric(Cause, DS_Warning));
}

static void warnIn(const Function &F, const DiagnosticLocation &Where,
                   const Twine &Cause) {
  if (!SPIRV::hasFailed(*F.getParent()))
    F.getContext().diagnose(
        DiagnosticInfoUnsupported(F, Cause, Where, DS_Warning));
}

void SPIRV::reportWarning(const GlobalValue &Global, const Twine &Cause) {
  if (const auto *F = dyn_cast<Function>(&Global))
    return warnIn(*F, F->getSubprogram(), Cause);
  reportWarning(*Global.getParent(),
                "in global '" + Global.getName() + "': " + Cause);
}

void SPIRV::reportWarning(const Instruction &I, const Twine &Cause) {
  warnIn(*I.getFunction(), I.getDebugLoc(), Cause);
}
