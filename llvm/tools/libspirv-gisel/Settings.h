//===- Settings.h - The options of one compilation --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LIBSPIRV_GISEL_SETTINGS_H
#define LLVM_TOOLS_LIBSPIRV_GISEL_SETTINGS_H

#include "Target/SPIRVEnvironment.h"

namespace llvm::libspirv {

struct Settings {
  /// Reads flags that are spelt as for llc. LLVM's parser will not do, as it
  /// keeps the values in globals.
  static Expected<Settings> parse(ArrayRef<const char *> Flags,
                                  bool TakesOthers);
  /// Finds a bad value now, so that the input is not blamed for it.
  Error check() const;

  std::string MArch;
  std::string MTriple;
  std::string Processor;
  std::string Features;
  SPIRV::Options Backend;
  /// What follows -O, or nothing.
  std::string Level;
  bool CatchCrashes = true;
  /// The flags that are for Clang or for the linker.
  SmallVector<const char *> Others;
};

Error refuseOption(StringRef Flag, StringRef Cause = "is unknown");

} // namespace llvm::libspirv

#endif // LLVM_TOOLS_LIBSPIRV_GISEL_SETTINGS_H
