//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Target/SPIRVTargetLowering.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

// Drivers have no atomics on less than a word.
static constexpr unsigned MinAtomicBits = 32;

SPIRVTargetLowering::SPIRVTargetLowering(const TargetMachine &TM,
                                         const TargetSubtargetInfo &STI)
    : TargetLowering(TM, STI) {
  // Keeps "a && b" as one condition and one branch.
  setJumpIsExpensive();
  setBooleanContents(ZeroOrOneBooleanContent);

  setMaxAtomicSizeInBitsSupported(64);
  setMinCmpXchgSizeInBits(MinAtomicBits);

  // The Legalizer cannot narrow these, so ExpandIRInsts must.
  setMaxDivRemBitWidthSupported(64);
  setMaxLargeFPConvertBitWidthSupported(64);
  setOperationAction(ISD::FREM, {MVT::f16, MVT::f32, MVT::f64}, Legal);
}

static bool isSubword(const Instruction *Access) {
  return Access->getDataLayout().getTypeSizeInBits(Access->getAccessType()) <
         MinAtomicBits;
}

TargetLowering::AtomicExpansionKind
SPIRVTargetLowering::shouldExpandAtomicLoadInIR(LoadInst *LI) const {
  return isSubword(LI) ? AtomicExpansionKind::CmpXChg
                       : AtomicExpansionKind::None;
}

TargetLowering::AtomicExpansionKind
SPIRVTargetLowering::shouldExpandAtomicStoreInIR(StoreInst *SI) const {
  return isSubword(SI) ? AtomicExpansionKind::Expand
                       : AtomicExpansionKind::None;
}

TargetLowering::AtomicExpansionKind
SPIRVTargetLowering::shouldExpandAtomicRMWInIR(AtomicRMWInst *RMW) const {
  switch (RMW->getOperation()) {
  case AtomicRMWInst::Xchg:
  case AtomicRMWInst::Add:
  case AtomicRMWInst::Sub:
  case AtomicRMWInst::And:
  case AtomicRMWInst::Or:
  case AtomicRMWInst::Xor:
  case AtomicRMWInst::Max:
  case AtomicRMWInst::Min:
  case AtomicRMWInst::UMax:
  case AtomicRMWInst::UMin:
    if (!isSubword(RMW))
      return AtomicExpansionKind::None;
    [[fallthrough]];
  default:
    return AtomicExpansionKind::CmpXChg;
  }
}
