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
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

#define GET_REGINFO_TARGET_DESC
#include "SPIRVGenRegisterInfo.inc"

#define GET_INSTRINFO_CTOR_DTOR
#include "SPIRVGenInstrInfo.inc"

#define GET_SUBTARGETINFO_CTOR
#include "SPIRVGenSubtargetInfo.inc"

SPIRVSubtarget::SPIRVSubtarget(const TargetMachine &TM)
    : SPIRVGenSubtargetInfo(TM.getTargetTriple(), "", "", ""),
      Instructions(*this, Registers), Lowering(TM, *this) {
  setFeatureBits(
      resolveFeatures(TM, SPIRV::getDefaultProcessor(TM.getTargetTriple()),
                      SPIRV::getDefaultFeatures(TM.getTargetTriple())));
}

FeatureBitset SPIRVSubtarget::resolveFeatures(const TargetMachine &TM,
                                              StringRef Processor,
                                              StringRef Features) const {
  // The MC layer has warned of a processor that is unknown.
  if (isCPUStringValid(TM.getTargetCPU()))
    Processor = TM.getTargetCPU();
  MCSubtargetInfo Scratch = static_cast<const MCSubtargetInfo &>(*this);
  Scratch.setDefaultFeatures(Processor, Processor,
                             (Features + TM.getTargetFeatureString()).str());
  return Scratch.getFeatureBits();
}

SPIRVSubtarget::~SPIRVSubtarget() = default;

void SPIRVSubtarget::setEnvironment(SPIRV::Environment NewEnv) {
  Env = std::move(NewEnv);
  Lowering.limitDivisions(Env.Shapes.getMaxWidth());
}

void SPIRVSubtarget::setGlobalISel(
    std::unique_ptr<CallLowering> NewCalls,
    std::unique_ptr<LegalizerInfo> NewLegalizer,
    std::unique_ptr<InstructionSelector> NewSelector) {
  Calls = std::move(NewCalls);
  Legalizer = std::move(NewLegalizer);
  Selector = std::move(NewSelector);
}

const SPIRV::Environment &SPIRV::getEnvironment(const MachineFunction &MF) {
  return MF.getSubtarget<SPIRVSubtarget>().getEnvironment();
}
