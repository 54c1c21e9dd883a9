//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Encodes an instruction as little-endian words.
///
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/SPIRVMCTargetDesc.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {

class SPIRVMCCodeEmitter : public MCCodeEmitter {
public:
  explicit SPIRVMCCodeEmitter(const MCInstrInfo &MII) : MII(MII) {}

  void encodeInstruction(const MCInst &Inst, SmallVectorImpl<char> &Bytes,
                         SmallVectorImpl<MCFixup> &,
                         const MCSubtargetInfo &) const override {
    size_t Size = Inst.getNumOperands() + 1;
    Bytes.resize_for_overwrite(Bytes.size() + Size * sizeof(Word));
    char *Out = Bytes.end() - Size * sizeof(Word);
    Word Opcode = getGrammar(MII.get(Inst.getOpcode())).Opcode;
    support::endian::write32le(Out, Size << 16 | Opcode);
    for (const MCOperand &Operand : Inst)
      support::endian::write32le(Out += sizeof(Word), Operand.getImm());
  }

private:
  const MCInstrInfo &MII;
};

} // namespace

MCCodeEmitter *llvm::createSPIRVMCCodeEmitter(const MCInstrInfo &MII,
                                              MCContext &) {
  return new SPIRVMCCodeEmitter(MII);
}
