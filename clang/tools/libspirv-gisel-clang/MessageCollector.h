//===- MessageCollector.h - Clang's diagnostics as messages -----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_LIBSPIRV_GISEL_CLANG_MESSAGECOLLECTOR_H
#define LLVM_CLANG_TOOLS_LIBSPIRV_GISEL_CLANG_MESSAGECOLLECTOR_H

#include "Result.h"
#include "clang/Basic/Diagnostic.h"

namespace llvm::libspirv {

struct MessageCollector final : clang::DiagnosticConsumer {
  MessageCollector(StringRef InputName, SpirvGiselResult &Result)
      : InputName(InputName), Result(Result) {}

  /// A note becomes one more line of the message that it belongs to.
  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override;

  StringRef InputName;
  SpirvGiselResult &Result;
  /// What an error means at this point.
  SpirvGiselStatus Failure = SpirvGiselBadArgument;
};

} // namespace llvm::libspirv

#endif // LLVM_CLANG_TOOLS_LIBSPIRV_GISEL_CLANG_MESSAGECOLLECTOR_H
