//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GISel/SPIRVTypeConverter.h"
#include "Target/SPIRVDiagnostics.h"

using namespace llvm;
using namespace llvm::SPIRV;

void TypeConverter::markConstant(Register Reg) {
  if (Reg.virtRegIndex() >= Constants.size())
    Constants.resize(B.MRI.getNumVirtRegs());
  Constants.set(Reg.virtRegIndex());
}

void TypeConverter::setConstantType(MachineInstr &Def, Type *Ty) {
  B.Info.setType(Def.getOperand(0).getReg(), Ty);
  if (Def.getOpcode() == G_BUILD_VECTOR)
    for (MachineOperand &Lane : Def.uses())
      convert(Lane, Ty->getScalarType());
}

MachineInstrBuilder TypeConverter::buildAfter(Register Reg, unsigned Opcode,
                                              Type *Ty) {
  MachineInstr &Def = *B.MRI.getVRegDef(Reg);
  MachineBasicBlock &MBB = *Def.getParent();
  Generic.setInsertPt(MBB, Def.isPHI() ? MBB.getFirstNonPHI()
                                       : std::next(Def.getIterator()));
  Generic.setDebugLoc(Def.getDebugLoc());
  return B.build(Opcode, Ty, B.MRI.getType(Reg));
}

Register TypeConverter::buildConversion(Register Reg, Type *To) {
  MachineInstr &Def = *B.MRI.getVRegDef(Reg);
  if (isConstant(Reg)) {
    auto Copy = buildAfter(Reg, Def.getOpcode(), To);
    for (const MachineOperand &Operand : Def.uses())
      Copy.add(Operand);
    markConstant(Copy.getReg(0));
    setConstantType(*Copy, To);
    return Copy.getReg(0);
  }

  Type *From = B.Info.getType(Reg);
  if (isHandle(From) || isHandle(To))
    reportError(Def.getMF()->getFunction(), Def.getDebugLoc(),
                "an opaque value, such as an image, is used as plain data");
  if (!isPointer(To))
    return buildAfter(Reg, OpBitcast, To).addUse(Reg).getReg(0);

  // A pointer keeps its real address space until a use needs the generic one.
  if (getAddressSpace(From) != getAddressSpace(To)) {
    if (getAddressSpace(From) == AddressSpace::Input)
      reportError(
          Def.getMF()->getFunction(), Def.getDebugLoc(),
          "a built-in variable can be loaded, but has no address to pass on");
    Reg = convert(Reg, getPointerTo(getPointee(To), getAddressSpace(From)));
    return buildAfter(Reg, OpPtrCastToGeneric, To).addUse(Reg).getReg(0);
  }

  FirstPart Part = findFirstPart(
      getPointee(From), [&](Type *Ty) { return Ty == getPointee(To); });
  auto Cast = buildAfter(Reg, Part.Ty ? OpInBoundsAccessChain : OpBitcast, To);
  Cast.addUse(Reg);
  for (unsigned I = 0; I != Part.Depth; ++I)
    Cast.addCImm(ConstantInt::get(Type::getInt32Ty(To->getContext()), 0));
  return Cast.getReg(0);
}

Register TypeConverter::convertToOther(Register Reg, Type *To) {
  if (!B.Info.getType(Reg)) {
    setConstantType(*B.MRI.getVRegDef(Reg), To);
    return Reg;
  }
  if (Register Known = Conversions.lookup({Reg, To}))
    return Known;
  Register Converted = buildConversion(Reg, To);
  return Conversions[{Reg, To}] = Converted;
}
