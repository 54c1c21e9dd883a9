//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// C has many length modifiers for printf. OpenCL C has "l" for 64 bits and
/// none for 32, and a driver may print nothing for "%lld" or "%zu". A printf
/// that takes a generic format is C's, and gets the modifiers of OpenCL's.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVDiagnostics.h"
#include "Transforms/SPIRVCallers.h"
#include "Transforms/SPIRVTransforms.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

static StringRef consumeAnyOf(StringRef &Text, StringRef Characters) {
  StringRef Taken = Text.take_front(Text.find_first_not_of(Characters));
  Text = Text.drop_front(Taken.size());
  return Taken;
}

static std::string translate(StringRef Format, const CallInst &Call) {
  std::string Result;
  for (unsigned Next = 1; !Format.empty();) {
    if (Format.consume_front("%%")) {
      Result += "%%";
      continue;
    }
    Result += Format.front();
    Format = Format.drop_front();
    if (Result.back() != '%')
      continue;

    StringRef Options = consumeAnyOf(Format, "-+ #0123456789.*");
    Result += Options;
    if (Options.contains('*'))
      reportError(Call, "OpenCL's printf takes no width or precision from an "
                        "argument; write it in the format");
    if (!consumeAnyOf(Format, "ljzt").empty() && Next < Call.arg_size() &&
        Call.getArgOperand(Next)->getType()->isIntegerTy(64))
      Result += 'l';
    ++Next;
  }
  return Result;
}

void SPIRV::translateFormats(Module &M, const Environment &) {
  Function *Printf = M.getFunction("printf");
  if (!Printf || !Printf->isDeclaration() || Printf->arg_size() != 1 ||
      Printf->getArg(0)->getType() !=
          PointerType::get(M.getContext(), AddressSpace::Generic))
    return;
  for (CallInst *Call : getCalls(*Printf)) {
    StringRef Format;
    if (!getConstantStringInfo(Call->getArgOperand(0), Format))
      continue;
    std::string Translated = translate(Format, *Call);
    if (Translated == Format)
      continue;
    IRBuilder<> B(Call);
    Call->setArgOperand(
        0, B.CreateAddrSpaceCast(
               B.CreateGlobalString(Translated, ".str", AddressSpace::Global),
               Printf->getArg(0)->getType()));
  }
}
