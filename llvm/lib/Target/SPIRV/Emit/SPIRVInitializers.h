//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Writes the initialiser of a global variable, byte for byte, as a constant of
/// its memory type.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVINITIALIZERS_H
#define LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVINITIALIZERS_H

#include "Emit/SPIRVTypeTable.h"
#include "Mapping/SPIRVTypeMapper.h"

namespace llvm {
class Constant;
} // namespace llvm

namespace llvm::SPIRV {

Id emitInitializer(const Constant &Value, ModuleBuilder &Builder,
                   TypeTable &Types, TypeMapper &Mapper,
                   function_ref<Id(const GlobalValue &)> GetGlobal);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_EMIT_SPIRVINITIALIZERS_H
