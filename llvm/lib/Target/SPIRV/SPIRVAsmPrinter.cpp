//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Emits each function as soon as it is selected, and the module at the end.
/// AsmPrinter's own steps are for sections, symbols and DWARF, so none is used.
///
//===----------------------------------------------------------------------===//

#include "Emit/SPIRVDebugInfo.h"
#include "Emit/SPIRVEntryPoints.h"
#include "Emit/SPIRVFunctionEmitter.h"
#include "Emit/SPIRVShaderInterface.h"
#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVSubtarget.h"
#include "TargetInfo/SPIRVTargetInfo.h"
#include "llvm/CodeGen/AsmPrinter.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetLoweringObjectFile.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {

struct ModuleState {
  ModuleState(const Module &M, const TargetMachine &TM, MCStreamer &Streamer)
      : Builder(
            M, getEnvironment(TM), *TM.getMCInstrInfo(),
            static_cast<SPIRVTargetStreamer &>(*Streamer.getTargetStreamer())),
        Types(Builder), Symbols(M, Builder, Types) {
    if (!M.debug_compile_units().empty())
      Debug = std::make_unique<DebugInfo>(M, Builder, Types, Symbols);
  }

  ModuleBuilder Builder;
  TypeTable Types;
  SymbolTable Symbols;
  std::unique_ptr<DebugInfo> Debug;
};

class SPIRVAsmPrinter : public AsmPrinter {
public:
  static char ID;

  SPIRVAsmPrinter(TargetMachine &TM, std::unique_ptr<MCStreamer> Streamer)
      : AsmPrinter(TM, std::move(Streamer), ID) {}

  StringRef getPassName() const override { return "SPIR-V module emission"; }

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(AU); // NOLINT(*-parent-virtual-call)
  }

  bool doInitialization(Module &) override {
    TM.getObjFileLowering()->Initialize(OutContext, TM);
    return false;
  }

  bool runOnMachineFunction(MachineFunction &MF) override {
    const Function &F = MF.getFunction();
    if (!MF.getProperties().hasSelected() || MF.getProperties().hasFailedISel())
      reportError(F, "GlobalISel cannot compile this function; "
                     "-pass-remarks-missed=gisel shows the instruction");
    if (hasFailed(*F.getParent()))
      return false;
    ModuleState &Current = getState(*F.getParent());
    SPIRV::emitFunction(MF, Current.Builder, Current.Types, Current.Symbols,
                        Current.Debug.get());
    return false;
  }

  bool doFinalization(Module &M) override {
    if (!hasFailed(M))
      finishModule(M, getState(M));
    if (!hasFailed(M))
      OutStreamer->finish();
    State.reset();
    return false;
  }

private:
  /// Made on first use, as doInitialization runs before the IR passes do.
  ModuleState &getState(const Module &M) {
    if (!State)
      State.emplace(M, TM, *OutStreamer);
    return *State;
  }

  static void finishModule(const Module &M, ModuleState &Current) {
    emitEntryPoints(M, Current.Builder, Current.Types, Current.Symbols);
    emitSourceLanguage(M, Current.Builder);
    if (const Environment &Env = Current.Builder.getEnvironment();
        Env.IsShader && !Env.IsHLSL)
      finishShader(M, Current.Builder, Current.Types, Current.Symbols);
    Current.Builder.finish();
  }

  std::optional<ModuleState> State;
};

} // namespace

char SPIRVAsmPrinter::ID = 0;

extern "C" LLVM_ABI LLVM_EXTERNAL_VISIBILITY void
LLVMInitializeSPIRVAsmPrinter() {
  for (Target *T : getTheSPIRVTargets())
    RegisterAsmPrinter<SPIRVAsmPrinter> Printer(*T);
}
