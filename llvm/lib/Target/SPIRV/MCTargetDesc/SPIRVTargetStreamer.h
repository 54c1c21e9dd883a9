//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Puts instructions in the order that SPIR-V demands. Capabilities and types
/// come first in a module but are known last, so each instruction is encoded or
/// printed into its section at once, and the sections are joined at the end.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_MCTARGETDESC_SPIRVTARGETSTREAMER_H
#define LLVM_LIB_TARGET_SPIRV_MCTARGETDESC_SPIRVTARGETSTREAMER_H

#include "Binary/SPIRVGrammar.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/Support/FormattedStream.h"
#include <array>

namespace llvm {
namespace SPIRV {

/// The specification's "Logical Layout of a Module".
enum class Section : uint8_t {
  Capabilities,
  Extensions,
  Imports,
  MemoryModel,
  EntryPoints,
  ExecutionModes,
  Sources,
  Names,
  Annotations,
  Globals,
  Declarations,
  Definitions,
};

} // namespace SPIRV

class SPIRVTargetStreamer : public MCTargetStreamer {
public:
  using MCTargetStreamer::MCTargetStreamer;

  virtual void emitInstruction(SPIRV::Section, const MCInst &) {}
  /// Writes the header, then every section.
  virtual void emitModule(SPIRV::Word /*Version*/, SPIRV::Word /*IdBound*/) {}

protected:
  std::array<SmallVector<char, 0>,
             to_underlying(SPIRV::Section::Definitions) + 1>
      Sections;
};

MCTargetStreamer *createSPIRVBinaryStreamer(MCStreamer &S,
                                            const MCSubtargetInfo &STI);
MCTargetStreamer *createSPIRVTextStreamer(MCStreamer &S,
                                          formatted_raw_ostream &OS,
                                          MCInstPrinter *Printer);
MCTargetStreamer *createSPIRVNullStreamer(MCStreamer &S);

} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_MCTARGETDESC_SPIRVTARGETSTREAMER_H
