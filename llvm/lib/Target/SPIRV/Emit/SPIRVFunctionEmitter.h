//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lowers the machine instructions of one function, giving registers and blocks
/// their IDs. Constants and decorations go to their own sections.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVFUNCTIONEMITTER_H
#define LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVFUNCTIONEMITTER_H

#include "Emit/SPIRVSymbolTable.h"

namespace llvm {
class MachineFunction;
} // namespace llvm

namespace llvm::SPIRV {

class DebugInfo;

/// \p Debug is null if the module has no debug information.
void emitFunction(const MachineFunction &MF, ModuleBuilder &Builder,
                  TypeTable &Types, SymbolTable &Symbols, DebugInfo *Debug);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVFUNCTIONEMITTER_H
