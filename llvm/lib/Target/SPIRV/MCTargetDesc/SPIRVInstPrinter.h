//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Prints instructions in the syntax of spirv-as, which gives back their words.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_MCTARGETDESC_SPIRVINSTPRINTER_H
#define LLVM_LIB_TARGET_SPIRV_MCTARGETDESC_SPIRVINSTPRINTER_H

#include "Binary/SPIRVOperandReader.h"
#include "llvm/MC/MCInstPrinter.h"

namespace llvm {

class SPIRVInstPrinter : public MCInstPrinter {
public:
  using MCInstPrinter::MCInstPrinter;

  std::pair<const char *, uint64_t>
  getMnemonic(const MCInst &Inst) const override;
  void printInst(const MCInst *Inst, uint64_t Address, StringRef Annotation,
                 const MCSubtargetInfo &STI, raw_ostream &OS) override;

private:
  SPIRV::OperandReader Reader;
};

} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_MCTARGETDESC_SPIRVINSTPRINTER_H
