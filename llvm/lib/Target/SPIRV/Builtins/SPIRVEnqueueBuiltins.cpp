//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Device-side enqueue. Clang makes a kernel of each block, and passes it with
/// the block's literal, which holds the captured values.
///
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVBuiltins.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVDiagnostics.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// ndrange_t: the number of dimensions, then offsets, global and local sizes.
static Type *getNDRangeType(BuiltinCall &Call) {
  if (Type *Named =
          StructType::getTypeByName(Call.B.getContext(), "struct.ndrange_t"))
    return Named;
  Type *Sizes = ArrayType::get(Call.B.getIntNTy(Call.Env.PointerBits), 3);
  return StructType::get(Call.B.getInt32Ty(), Sizes, Sizes, Sizes);
}

Value *SPIRV::expandNDRange(BuiltinCall &Call) {
  if (!Call.Call.hasStructRetAttr() || Call.size() < 2 || Call.size() > 4)
    return nullptr;
  unsigned Dimensions = Call.Name[strlen("ndrange_")] - '0';
  Type *Sizes = Call.B.getIntNTy(Call.Env.PointerBits);
  if (Dimensions > 1)
    Sizes = ArrayType::get(Sizes, Dimensions);

  // The source has (global), (global, local) or (offset, global, local).
  Value *Zero = Constant::getNullValue(Sizes);
  SmallVector<Value *, 4> Operands(Call.Call.args());
  if (Call.size() == 4)
    std::rotate(Operands.begin() + 1, Operands.begin() + 2, Operands.end());
  Operands.resize(4, Zero);

  Type *Range = Call.Call.getParamStructRetType(0);
  CallInst *Build = Call.emit("BuildNDRange", Call.getType(), Operands,
                              {Range, Sizes, Sizes, Sizes});
  LLVMContext &Context = Call.B.getContext();
  Build->addParamAttr(0, Attribute::getWithStructRetType(Context, Range));
  for (unsigned I : seq(1U, Call.size()))
    if (Dimensions > 1)
      Build->addParamAttr(I, Attribute::getWithByValType(Context, Sizes));
  return Build;
}

/// Appends the kernel, the literal, and the literal's size and alignment.
static void addBlock(BuiltinCall &Call, unsigned First,
                     SmallVectorImpl<Value *> &Operands) {
  Value *Kernel = Call[First]->stripPointerCasts(), *Literal = Call[First + 1];
  const DataLayout &DL = Call.getModule().getDataLayout();
  const Value *Object = getUnderlyingObject(Literal);
  if (!isa<Function>(Kernel))
    reportError(Call.Call, "the block to enqueue is not known at compile time");

  // A literal starts with its own size and alignment.
  auto Field = [&](unsigned Index) {
    Type *Int = Call.B.getInt32Ty();
    return Call.B.CreateLoad(Int,
                             Call.B.CreateConstGEP1_32(Int, Literal, Index));
  };
  Operands.append({Kernel, Literal});
  Type *Ty = nullptr;
  if (const auto *Alloca = dyn_cast<AllocaInst>(Object))
    Ty = Alloca->getAllocatedType();
  else if (const auto *Variable = dyn_cast<GlobalVariable>(Object))
    Ty = Variable->getValueType();
  if (!Ty)
    return Operands.append({Field(0), Field(1)});
  Operands.append({Call.B.getInt32(DL.getTypeAllocSize(Ty)),
                   Call.B.getInt32(Object->getPointerAlignment(DL).value())});
}

Value *SPIRV::expandEnqueueKernel(BuiltinCall &Call) {
  IRBuilder<> &B = Call.B;
  SmallVector<Value *> Operands{Call[0], Call[1], Call[2]};
  bool HasEvents = Call.Name.contains("events");
  Value *NoEvents = ConstantPointerNull::get(B.getPtrTy(AddressSpace::Generic));
  if (HasEvents)
    Operands.append({Call[3], Call[4], Call[5]});
  else
    Operands.append({B.getInt32(0), NoEvents, NoEvents});
  addBlock(Call, HasEvents ? 6 : 3, Operands);

  Type *Event = TargetExtType::get(B.getContext(), "spirv.DeviceEvent");
  SmallVector<Type *> Pointees{getNDRangeType(Call), Event, Event, nullptr,
                               nullptr};
  // Drivers take the range, and the size of each local argument, by address.
  if (Call.Name.ends_with("varargs")) {
    auto *Count = dyn_cast<ConstantInt>(Call[Call.size() - 2]);
    Type *Size = B.getIntNTy(Call.Env.PointerBits);
    for (unsigned I :
         seq(Count ? Count->getLimitedValue(Limit::Parameters) : 0)) {
      Operands.push_back(B.CreateConstGEP1_32(Size, Call[Call.size() - 1], I));
      Pointees.push_back(Size);
    }
  }
  return Call.emit("EnqueueKernel", Call.getType(), Operands, Pointees);
}

Value *SPIRV::expandKernelQuery(BuiltinCall &Call) {
  SmallVector<Value *> Operands;
  SmallVector<Type *> Pointees;
  if (Call.size() == 3) {
    Operands.push_back(Call[0]);
    Pointees.push_back(getNDRangeType(Call));
  }
  addBlock(Call, Call.size() - 2, Operands);
  return Call.emit(Call.Row.Instruction, Call.getType(), Operands, Pointees);
}
