//===- LinkCommand.h - A link job that runs in the driver -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_SPIRV_LINKCOMMAND_H
#define LLVM_CLANG_LIB_DRIVER_SPIRV_LINKCOMMAND_H

#include "Linker.h"
#include "clang/Driver/Job.h"
#include "llvm/Support/Error.h"

namespace clang::driver::spirv {

/// Does in this process what the job \p SPIRVLink would ask of spirv-link.
class LinkCommand final : public Command {
public:
  LinkCommand(const Command &SPIRVLink, LinkFunction Link)
      : Command(SPIRVLink), Link(Link) {
    InProcess = true;
  }

  void Print(llvm::raw_ostream &OS, const char *Terminator, bool Quote,
             CrashReportInfo *CrashInfo) const override;
  int Execute(ArrayRef<std::optional<StringRef>> Redirects, std::string *ErrMsg,
              bool *ExecutionFailed) const override;

private:
  llvm::Error run() const;
  llvm::Error write(ArrayRef<uint32_t> Words) const;

  LinkFunction Link;
};

} // namespace clang::driver::spirv

#endif // LLVM_CLANG_LIB_DRIVER_SPIRV_LINKCOMMAND_H
