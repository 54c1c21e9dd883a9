//===- Input.cpp - Read and verify IR -------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Input.h"
#include "Messages.h"
#include "Text.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

/// Before version 21, Clang called a kernel with a convention that the verifier
/// now forbids in calls.
static void upgradeKernelCalls(Module &M) {
  for (Function &F : M)
    if (F.getCallingConv() == CallingConv::SPIR_KERNEL)
      for (User *U : F.users())
        if (auto *Call = dyn_cast<CallInst>(U);
            Call && Call->getCalledFunction() == &F)
          Call->setCallingConv(CallingConv::SPIR_FUNC);
}

/// LLVM's parser recurses at each bracket, and has no limit of its own.
static Error checkNesting(StringRef Name, StringRef Text) {
  constexpr int MaxDepth = 2000;
  int Depth = 0;
  for (size_t I = 0; I < Text.size(); ++I) {
    switch (Text[I]) {
    case '"':
    case ';':
      I = std::min(Text.find(Text[I] == '"' ? '"' : '\n', I + 1), Text.size());
      break;
    case '(':
    case '[':
    case '{':
    case '<':
      if (++Depth > MaxDepth)
        return createStringError(
            Name + ":" + Twine(Text.take_front(I).count('\n') + 1) +
            ": brackets are nested deeper than the limit of " +
            Twine(MaxDepth));
      break;
    case ')':
    case ']':
    case '}':
    case '>':
      --Depth;
      break;
    default:
      break;
    }
  }
  return Error::success();
}

Expected<std::unique_ptr<Module>>
llc::readIR(const MemoryBuffer &File, LLVMContext &Context,
            DataLayoutCallbackTy ChooseLayout) {
  StringRef Name = File.getBufferIdentifier();
  std::string Converted;
  std::optional<StringRef> Decoded = decodeText(File.getBuffer(), Converted);
  if (!Decoded)
    return createStringError(Name + ": the text is not valid UTF-16");
  StringRef Contents = *Decoded;

  file_magic Magic = identify_magic(Contents);
  if (Magic == file_magic::spirv_object)
    return createStringError(Name + ": this is a SPIR-V module, not LLVM IR");
  if (Magic != file_magic::bitcode)
    if (Error TooDeep = checkNesting(Name, Contents))
      return TooDeep;

  SMDiagnostic Diag;
  if (std::unique_ptr<Module> M = parseIR({Contents, Name}, Diag, Context,
                                          ParserCallbacks(ChooseLayout))) {
    upgradeKernelCalls(*M);
    return M;
  }
  if (Magic == file_magic::bitcode)
    return createStringError(
        Name + ": the bitcode is truncated, damaged or from a newer " +
        "LLVM: " + Diag.getMessage());
  return createStringError(describe(Diag));
}

Error llc::verifyInput(const Module &M) {
  std::string Report;
  raw_string_ostream OS(Report);
  if (!verifyModule(M, &OS))
    return Error::success();

  // The verifier does not say which function it is speaking of.
  for (const Function &F : M) {
    std::string FunctionReport;
    raw_string_ostream FunctionOS(FunctionReport);
    if (!F.isDeclaration() && verifyFunction(F, &FunctionOS))
      return createStringError(M.getName() + ": " + inFunction(F) +
                               ": invalid IR: " + FunctionReport);
  }
  return createStringError(M.getName() + ": invalid IR: " + Report);
}
