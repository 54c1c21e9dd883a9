//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The subtarget, with the register, instruction and frame information that
/// code generation asks of any target. SPIR-V has no physical registers and no
/// stack frame, so these have little to say.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TARGET_SPIRVSUBTARGET_H
#define LLVM_LIB_TARGET_SPIRV_TARGET_SPIRVSUBTARGET_H

#include "MCTargetDesc/SPIRVMCTargetDesc.h"
#include "Target/SPIRVEnvironment.h"
#include "Target/SPIRVTargetLowering.h"
#include "llvm/CodeGen/TargetFrameLowering.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

#define GET_REGINFO_HEADER
#include "SPIRVGenRegisterInfo.inc"

#define GET_INSTRINFO_HEADER
#include "SPIRVGenInstrInfo.inc"

#define GET_SUBTARGETINFO_HEADER
#include "SPIRVGenSubtargetInfo.inc"

namespace llvm {

struct SPIRVRegisterInfo : SPIRVGenRegisterInfo {
  SPIRVRegisterInfo() : SPIRVGenRegisterInfo(SPIRV::NoID) {}

  const MCPhysReg *getCalleeSavedRegs(const MachineFunction *) const override {
    static constexpr MCPhysReg None[] = {0};
    return None;
  }
  BitVector getReservedRegs(const MachineFunction &) const override {
    return BitVector(getNumRegs());
  }
  bool eliminateFrameIndex(MachineBasicBlock::iterator, int, unsigned,
                           RegScavenger *) const override {
    llvm_unreachable("frame indices become variables during selection");
  }
  Register getFrameRegister(const MachineFunction &) const override {
    return {};
  }
};

class SPIRVFrameLowering : public TargetFrameLowering {
public:
  SPIRVFrameLowering() : TargetFrameLowering(StackGrowsUp, Align(1), 0) {}

  void emitPrologue(MachineFunction &, MachineBasicBlock &) const override {}
  void emitEpilogue(MachineFunction &, MachineBasicBlock &) const override {}

protected:
  bool hasFPImpl(const MachineFunction &) const override { return false; }
};

class SPIRVSubtarget : public SPIRVGenSubtargetInfo {
public:
  explicit SPIRVSubtarget(const TargetMachine &TM);
  ~SPIRVSubtarget() override;

  /// Takes the environment, and the parts of GlobalISel that are built for it.
  /// The features that \p TM was asked for, on top of these defaults.
  FeatureBitset resolveFeatures(const TargetMachine &TM, StringRef Processor,
                                StringRef Features) const;

  void setEnvironment(SPIRV::Environment NewEnv);
  void setGlobalISel(std::unique_ptr<CallLowering> NewCalls,
                     std::unique_ptr<LegalizerInfo> NewLegalizer,
                     std::unique_ptr<InstructionSelector> NewSelector);

  const SPIRV::Environment &getEnvironment() const { return Env; }

  const TargetRegisterInfo *getRegisterInfo() const override {
    return &Registers;
  }
  const TargetInstrInfo *getInstrInfo() const override { return &Instructions; }
  const TargetFrameLowering *getFrameLowering() const override {
    return &Frame;
  }
  const TargetLowering *getTargetLowering() const override { return &Lowering; }
  const CallLowering *getCallLowering() const override { return Calls.get(); }
  const LegalizerInfo *getLegalizerInfo() const override {
    return Legalizer.get();
  }
  InstructionSelector *getInstructionSelector() const override {
    return Selector.get();
  }

private:
  SPIRV::Environment Env;
  SPIRVRegisterInfo Registers;
  SPIRVGenInstrInfo Instructions;
  SPIRVFrameLowering Frame;
  SPIRVTargetLowering Lowering;
  std::unique_ptr<CallLowering> Calls;
  std::unique_ptr<LegalizerInfo> Legalizer;
  std::unique_ptr<InstructionSelector> Selector;
};

namespace SPIRV {
const Environment &getEnvironment(const TargetMachine &TM);
const Environment &getEnvironment(const MachineFunction &MF);
} // namespace SPIRV

} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_TARGET_SPIRVSUBTARGET_H
