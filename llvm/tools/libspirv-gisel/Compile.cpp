//===- Compile.cpp - From IR in memory to words ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compile.h"
#include "Input.h"
#include "Messages.h"
#include "Optimize.h"
#include "Result.h"
#include "SPIRVTargetMachine.h"
#include "SPIRVTriple.h"
#include "Settings.h"
#include "llvm/Analysis/RuntimeLibcallInfo.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/Linker/Linker.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/Threading.h"

using namespace llvm;
using namespace llvm::libspirv;

namespace {

class Collector final : public DiagnosticHandler {
public:
  Collector(StringRef InputName, SpirvGiselResult &Result)
      : InputName(InputName), Result(Result) {}

  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    if (Info.getSeverity() == DS_Error)
      Result.fail(SpirvGiselBadInput, llc::describe(Info, InputName));
    else if (Info.getSeverity() == DS_Warning)
      Result.Messages.push_back(
          {SpirvGiselWarning, llc::describe(Info, InputName)});
    return true;
  }

private:
  StringRef InputName;
  SpirvGiselResult &Result;
};

} // namespace

static Expected<std::unique_ptr<TargetMachine>>
createTargetMachine(const Settings &Given, StringRef InputTriple,
                    StringRef InputDataLayout,
                    function_ref<void(const Twine &)> Warn) {
  Expected<Triple> TT = chooseSPIRVTriple(
      {Given.MArch, Given.MTriple, InputTriple, InputDataLayout, Warn});
  if (!TT)
    return TT.takeError();
  std::unique_ptr<TargetMachine> TM(
      SPIRV::getRegisteredTarget(*TT).createTargetMachine(
          *TT, Given.Processor, Given.Features, TargetOptions(), std::nullopt));
  if (Error E = static_cast<SPIRVTargetMachine &>(*TM).configure(Given.Backend))
    return E;
  return TM;
}

/// Reads and verifies \p Input, and makes the \p TM that it asks for.
static Expected<std::unique_ptr<Module>>
readModule(MemoryBufferRef Input, const Settings &Given, LLVMContext &Context,
           std::unique_ptr<TargetMachine> &TM) {
  StringRef Name = Input.getBufferIdentifier();
  // The parser of text needs a terminator.
  auto Copy = MemoryBuffer::getMemBufferCopy(Input.getBuffer(), Name);
  if (!Copy)
    report_bad_alloc_error("cannot copy the input");

  auto Warn = [&](const Twine &Cause) {
    Context.diagnose(DiagnosticInfoGeneric(Cause, DS_Warning));
  };
  std::string Problem;
  Expected<std::unique_ptr<Module>> M = llc::readIR(
      *Copy, Context,
      [&](StringRef TT, StringRef Layout) -> std::optional<std::string> {
        if (Error E =
                createTargetMachine(Given, TT, Layout, Warn).moveInto(TM)) {
          Problem = toString(std::move(E));
          return std::nullopt;
        }
        return TM->createDataLayout().getStringRepresentation();
      });
  if (!Problem.empty()) {
    consumeError(M.takeError());
    return createStringError(Name + ": " + Problem);
  }
  if (!M)
    return M;
  (*M)->setTargetTriple(TM->getTargetTriple());
  if (Error E = llc::verifyInput(**M))
    return E;
  return M;
}

static SmallString<0> emit(Module &M, TargetMachine &TM) {
  SmallString<0> Bytes;
  raw_svector_ostream OS(Bytes);
  legacy::PassManager PM;
  PM.add(new TargetLibraryInfoWrapperPass(TM.getTargetTriple()));
  PM.add(new RuntimeLibraryInfoWrapper(TM.getTargetTriple()));
  if (TM.addPassesToEmitFile(PM, OS, /*DwoOut=*/nullptr,
                             CodeGenFileType::ObjectFile))
    report_fatal_error("the target cannot write a module");
  PM.run(M);
  return Bytes;
}

void libspirv::compile(ArrayRef<MemoryBufferRef> Inputs, const Settings &Given,
                       SpirvGiselResult &Result) {
  LLVMContext Context;
  std::unique_ptr<TargetMachine> TM;
  std::unique_ptr<Module> Whole;
  for (MemoryBufferRef Input : Inputs) {
    StringRef Name = Input.getBufferIdentifier();
    Context.setDiagnosticHandler(std::make_unique<Collector>(Name, Result));
    Expected<std::unique_ptr<Module>> M = readModule(Input, Given, Context, TM);
    if (!M)
      return Result.fail(SpirvGiselBadInput, toString(M.takeError()));
    if (!Whole)
      Whole = std::move(*M);
    else if (Whole->getTargetTriple() != TM->getTargetTriple())
      return Result.fail(SpirvGiselBadInput,
                         (Inputs.front().getBufferIdentifier() + " and " +
                          Name + " are for different triples")
                             .str());
    else if (Linker::linkModules(*Whole, std::move(*M)))
      return;
  }
  optimize(*Whole, *TM, Given.Level);
  Result.setWords(emit(*Whole, *TM));
}
