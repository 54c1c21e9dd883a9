//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Registers the MC layer.
///
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/SPIRVMCTargetDesc.h"
#include "MCTargetDesc/SPIRVInstPrinter.h"
#include "MCTargetDesc/SPIRVTargetStreamer.h"
#include "TargetInfo/SPIRVTargetInfo.h"
#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSPIRVObjectWriter.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"

#define GET_INSTRINFO_MC_DESC
#include "SPIRVGenInstrInfo.inc"

#define GET_SUBTARGETINFO_MC_DESC
#include "SPIRVGenSubtargetInfo.inc"

#define GET_REGINFO_MC_DESC
#include "SPIRVGenRegisterInfo.inc"

using namespace llvm;

unsigned SPIRV::getMachineOpcode(const InstructionInfo &Info) {
  static constexpr uint16_t Opcodes[] = {
#include "SPIRVGrammarOpcodes.inc"
  };
  return Opcodes[&Info - getInstructions().data()];
}

namespace {

struct SPIRVMCAsmInfo : MCAsmInfo {
  SPIRVMCAsmInfo(const Triple &TT, const MCTargetOptions &) {
    CodePointerSize = TT.getArchPointerBitWidth() / 8;
    CommentString = ";";
  }
};

/// A module refers to nothing by address, so it has no fixups and no padding.
struct SPIRVAsmBackend : MCAsmBackend {
  SPIRVAsmBackend(const Target &, const MCSubtargetInfo &,
                  const MCRegisterInfo &)
      : MCAsmBackend(endianness::little) {}

  std::unique_ptr<MCObjectTargetWriter>
  createObjectTargetWriter() const override {
    return std::make_unique<MCSPIRVObjectTargetWriter>();
  }
  void applyFixup(const MCFragment &, const MCFixup &, const MCValue &,
                  uint8_t *, uint64_t, bool) override {}
  bool writeNopData(raw_ostream &, uint64_t Count,
                    const MCSubtargetInfo *) const override {
    return Count == 0;
  }
};

} // namespace

static MCInstrInfo *createInstrInfo() {
  auto *Info = new MCInstrInfo();
  InitSPIRVMCInstrInfo(Info);
  return Info;
}

static MCRegisterInfo *createRegisterInfo(const Triple &) {
  auto *Info = new MCRegisterInfo();
  InitSPIRVMCRegisterInfo(Info, SPIRV::NoID);
  return Info;
}

static MCSubtargetInfo *createSubtargetInfo(const Triple &TT, StringRef CPU,
                                            StringRef Features) {
  return createSPIRVMCSubtargetInfoImpl(TT, CPU, CPU, Features);
}

static MCInstPrinter *createInstPrinter(const Triple &, unsigned,
                                        const MCAsmInfo &MAI,
                                        const MCInstrInfo &MII,
                                        const MCRegisterInfo &MRI) {
  return new SPIRVInstPrinter(MAI, MII, MRI);
}

extern "C" LLVM_ABI LLVM_EXTERNAL_VISIBILITY void
LLVMInitializeSPIRVTargetMC() {
  for (Target *T : getTheSPIRVTargets()) {
    RegisterMCAsmInfo<SPIRVMCAsmInfo> AsmInfo(*T);
    RegisterMCAsmBackend<SPIRVAsmBackend> Backend(*T);
    TargetRegistry::RegisterMCInstrInfo(*T, createInstrInfo);
    TargetRegistry::RegisterMCRegInfo(*T, createRegisterInfo);
    TargetRegistry::RegisterMCSubtargetInfo(*T, createSubtargetInfo);
    TargetRegistry::RegisterMCInstPrinter(*T, createInstPrinter);
    TargetRegistry::RegisterMCCodeEmitter(*T, createSPIRVMCCodeEmitter);
    TargetRegistry::RegisterAsmTargetStreamer(*T, createSPIRVTextStreamer);
    TargetRegistry::RegisterObjectTargetStreamer(*T, createSPIRVBinaryStreamer);
    TargetRegistry::RegisterNullTargetStreamer(*T, createSPIRVNullStreamer);
  }
}
