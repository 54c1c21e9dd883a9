//===- ByteOrderMark.cpp - Read IR as Windows saves it --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM's parser refuses a byte order mark. opt and clang call it from packaged
// code, so the build sends that call here first.
//
//===----------------------------------------------------------------------===//

#include "../llc/Text.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/MemoryBufferRef.h"

using namespace llvm;

decltype(parseAssembly) parseUTF8 asm("__real_" PARSE_ASSEMBLY);
decltype(parseAssembly) parseMarked asm("__wrap_" PARSE_ASSEMBLY);

std::unique_ptr<Module> parseMarked(MemoryBufferRef File, SMDiagnostic &Error,
                                    LLVMContext &Context, SlotMapping *Slots,
                                    DataLayoutCallbackTy ChooseLayout,
                                    AsmParserContext *Locations) {
  std::string Converted;
  StringRef Text =
      llc::decodeText(File.getBuffer(), Converted).value_or(File.getBuffer());
  return parseUTF8({Text, File.getBufferIdentifier()}, Error, Context, Slots,
                   ChooseLayout, Locations);
}
