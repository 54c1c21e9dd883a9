//===- Result.h - What a compilation gave -----------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LIBSPIRV_GISEL_RESULT_H
#define LLVM_TOOLS_LIBSPIRV_GISEL_RESULT_H

#include "Guard.h"
#include "spirv-gisel.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Endian.h"
#include <string>
#include <vector>

struct SpirvGiselResult {
  struct Message {
    SpirvGiselSeverity Severity;
    std::string Text;
  };

  void fail(SpirvGiselStatus Why, llvm::StringRef Text) {
    Status = Why;
    Messages.push_back({SpirvGiselError, Text.rtrim().str()});
  }

  void setWords(llvm::StringRef Bytes) {
    Words.resize(Bytes.size() / sizeof(uint32_t));
    for (size_t I = 0; I != Words.size(); ++I)
      Words[I] = llvm::support::endian::read32le(Bytes.data() + 4 * I);
  }

  SpirvGiselStatus Status = SpirvGiselSuccess;
  std::vector<uint32_t> Words;
  std::vector<Message> Messages;
  /// By their names in the source.
  llvm::StringMap<std::string> Symbols;
  /// The last message of an abandoned compilation.
  llvm::libspirv::FixedText Epitaph;
};

#endif // LLVM_TOOLS_LIBSPIRV_GISEL_RESULT_H
