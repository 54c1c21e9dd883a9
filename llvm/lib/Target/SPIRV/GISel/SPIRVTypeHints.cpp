//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GISel/SPIRVTypeHints.h"
#include "GISel/SPIRVOperations.h"

using namespace llvm;
using namespace llvm::SPIRV;

Type *TypeHints::reshape(Type *Like, LLT Shape) {
  if (Shape.isPointer())
    return getPointerTo(
        Like ? getPointee(Like) : Type::getInt8Ty(B.Generic.getContext()),
        B.Info.getMapper().mapAddressSpace(Shape.getAddressSpace()));
  return Like ? B.getShaped(Like->getScalarType(), Shape) : B.getIntType(Shape);
}

/// The type that \p Reg has or will have, if that is settled.
Type *TypeHints::getProduced(Register Reg) {
  const MachineInstr &Def = *MRI.getVRegDef(Reg);
  if (Operation Op = getOperation(Def.getOpcode()))
    return getType(B, Op.Result, Reg);
  return isConstant(Def, MRI) ? nullptr : B.Info.getType(Reg);
}

Type *TypeHints::getAccessed(const MachineInstr &Access) {
  Register Value = Access.getOperand(0).getReg();
  LLT Shape = MRI.getType(Value);
  // Following a pointer to the pointers that it leads to would not end.
  if (Shape.isPointer() || Access.memoperands().front()->isAtomic())
    return reshape(nullptr, Shape);
  return reshape(Access.mayLoad() ? getWanted(Value) : getProduced(Value),
                 Shape);
}

Type *TypeHints::getWantedBy(const MachineOperand &Use) {
  const MachineInstr &User = *Use.getParent();
  if (Operation Op = getOperation(User.getOpcode()))
    return getType(B, Op.Operands, Use.getReg());
  if (User.getOpcode() == TYPED_USE)
    return B.Info.getType(User.getOperand(0).getReg());
  if (User.getOpcode() == OpFunctionCall)
    return getParameterType(B.Info.getMapper(), Use);
  if (!User.hasOneMemOperand())
    return nullptr;
  if (isAddress(Use))
    return getPointerTo(getAccessed(User), 0);

  // A stored value may as well have the type of its place.
  Type *Address = B.Info.getType(User.getOperand(1).getReg());
  if (!Address)
    return nullptr;
  return findFirstPart(getPointee(Address),
                       [&](Type *Part) {
                         return !Part->getScalarType()->isHalfTy() &&
                                B.Info.getMapper().hasShape(
                                    Part, MRI.getType(Use.getReg()));
                       })
      .Ty;
}

/// Any hint that \p Reg gives itself. Adds the registers that it flows into.
Type *TypeHints::examine(Register Reg, SmallVectorImpl<Register> &Pending) {
  // A byte pointer is what is left when nothing is known.
  auto IsHint = [](Type *Ty) { return Ty && !Ty->isPointerTy(); };

  for (const MachineOperand &Use : MRI.use_nodbg_operands(Reg)) {
    const MachineInstr &User = *Use.getParent();
    if (isMove(User) ? isMoved(Use)
                     : MRI.getType(Reg).isPointer() &&
                           (User.getOpcode() == G_PTR_ADD ||
                            User.getOpcode() == G_ADDRSPACE_CAST))
      Pending.push_back(User.getOperand(0).getReg());
    else if (Type *Wanted = getWantedBy(Use); IsHint(Wanted))
      return Wanted;
  }
  if (const MachineInstr &Def = *MRI.getVRegDef(Reg); isMove(Def))
    for (const MachineOperand &Source : Def.uses())
      if (isMoved(Source))
        if (Type *Produced = getProduced(Source.getReg()); IsHint(Produced))
          return Produced;
  return nullptr;
}

Type *TypeHints::getWanted(Register Reg) {
  SmallVector<Register, 8> Pending{Reg}, Examined;
  Type *Hint = nullptr;
  for (unsigned I = 0; I != Pending.size() && !Hint; ++I) {
    auto [Entry, IsNew] = Found.try_emplace(Pending[I]);
    if (IsNew)
      Examined.push_back(Pending[I]);
    Hint = IsNew ? examine(Pending[I], Pending) : Entry->second;
  }
  for (Register Each : Examined)
    Found[Each] = Hint;
  return Hint ? reshape(Hint, MRI.getType(Reg)) : nullptr;
}

Type *TypeHints::getWantedOrDefault(Register Reg) {
  Type *Wanted = getWanted(Reg);
  return Wanted ? Wanted : reshape(nullptr, MRI.getType(Reg));
}
