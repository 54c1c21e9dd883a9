//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Target/SPIRVSubtarget.h"
#include "llvm/CodeGen/GlobalISel/CallLowering.h"
#include "llvm/CodeGen/GlobalISel/InstructionSelector.h"
#include "llvm/CodeGen/GlobalISel/LegalizerInfo.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

#define DEBUG_TYPE "spirv-subtarget"

#define GET_REGINFO_TARGET_DESC
#include "SPIRVGenRegisterInfo.inc"

#define GET_INSTRINFO_CTOR_DTOR
#include "SPIRVGenInstrInfo.inc"

#define GET_SUBTARGETINFO_TARGET_DESC
#define GET_SUBTARGETINFO_CTOR
#include "SPIRVGenSubtargetInfo.inc"
#include "llvm/CodeGen/MachineFunction.h"

SPIRVSubtarget::SPIRVSubtarget(const TargetMachine &TM, StringRef CPU,
                               StringRef Features)
    : SPIRVGenSubtargetInfo(TM.getTargetTriple(), CPU, CPU, Features),
      Instructions(*this, Registers), Lowering(TM, *this) {}

SPIRVSubtarget::~SPIRVSubtarget() = default;

void SPIRVSubtarget::configure(
    SPIRV::Environment NewEnv, std::unique_ptr<CallLowering> NewCalls,
    std::unique_ptr<LegalizerInfo> NewLegalizer,
    std::unique_ptr<InstructionSelector> NewSelector) {
  Env = std::move(NewEnv);
  Calls = std::move(NewCalls);
  Legalizer = std::move(NewLegalizer);
  Selector = std::move(NewSelector);
}

bool SPIRV::isVulkan(const MachineFunction &MF) {
  return MF.getSubtarget<SPIRVSubtarget>().getEnvironment().IsVulkan;
}
