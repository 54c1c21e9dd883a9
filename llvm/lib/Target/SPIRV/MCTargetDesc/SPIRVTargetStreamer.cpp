//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/SPIRVTargetStreamer.h"
#include "llvm/MC/MCAssembler.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCObjectFileInfo.h"
#include "llvm/MC/MCObjectStreamer.h"
#include "llvm/MC/MCSPIRVObjectWriter.h"
#include "llvm/Support/FormattedStream.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {

class BinaryStreamer : public SPIRVTargetStreamer {
public:
  BinaryStreamer(MCStreamer &S, const MCSubtargetInfo &STI)
      : SPIRVTargetStreamer(S), STI(STI),
        Assembler(static_cast<MCObjectStreamer &>(S).getAssembler()) {}

  void emitInstruction(Section Where, const MCInst &Inst) override {
    SmallVector<MCFixup, 0> Fixups;
    Assembler.getEmitter().encodeInstruction(
        Inst, Sections[to_underlying(Where)], Fixups, STI);
  }

  void emitModule(Word Version, Word IdBound) override {
    static_cast<SPIRVObjectWriter &>(Assembler.getWriter())
        .setBuildVersion(getMajor(Version), getMinor(Version), IdBound);
    Streamer.switchSection(getContext().getObjectFileInfo()->getTextSection());
    for (const auto &Bytes : Sections)
      Streamer.emitBytes({Bytes.data(), Bytes.size()});
  }

private:
  const MCSubtargetInfo &STI;
  MCAssembler &Assembler;
};

class TextStreamer : public SPIRVTargetStreamer {
public:
  TextStreamer(MCStreamer &S, raw_ostream &OS, MCInstPrinter &Printer)
      : SPIRVTargetStreamer(S), OS(OS), Printer(Printer) {}

  void emitInstruction(Section Where, const MCInst &Inst) override {
    raw_svector_ostream Text(Sections[to_underlying(Where)]);
    Printer.printInst(&Inst, 0, "", *getContext().getSubtargetInfo(), Text);
    Text << '\n';
  }

  void emitModule(Word Version, Word IdBound) override {
    OS << "; SPIR-V\n; Version: " << getMajor(Version) << '.'
       << getMinor(Version) << "\n; Bound: " << IdBound << '\n';
    for (const auto &Text : Sections)
      OS << Text;
  }

private:
  raw_ostream &OS;
  MCInstPrinter &Printer;
};

} // namespace

MCTargetStreamer *llvm::createSPIRVBinaryStreamer(MCStreamer &S,
                                                  const MCSubtargetInfo &STI) {
  return new BinaryStreamer(S, STI);
}

MCTargetStreamer *llvm::createSPIRVTextStreamer(MCStreamer &S,
                                                formatted_raw_ostream &OS,
                                                MCInstPrinter *Printer) {
  return new TextStreamer(S, OS, *Printer);
}

MCTargetStreamer *llvm::createSPIRVNullStreamer(MCStreamer &S) {
  return new SPIRVTargetStreamer(S);
}
