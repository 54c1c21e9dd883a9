//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Input/HLSL/SPIRVShaderFeatures.h"
#include "Mapping/SPIRVResource.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
/// The numbers that some types are made of.
struct Numbers {
  void add(Type *Ty) {
    if (!Seen.insert(Ty).second)
      return;
    for (Type *Part : Ty->subtypes())
      add(Part);
  }

  SmallPtrSet<Type *, 16> Seen;
};
} // namespace

/// These are slow without the device's help, and the optimiser seldom makes
/// one.
static bool isCostly(const Instruction &I) {
  return I.isIntDivRem() ||
         isa<SIToFPInst, UIToFPInst, FPToSIInst, FPToUIInst>(I);
}

std::string SPIRV::findShaderFeatures(const Module &M) {
  Numbers Stored, Used;
  for (const GlobalVariable &Variable : M.globals())
    if (!Variable.getName().starts_with("llvm."))
      Used.add(Variable.getValueType());
  for (const Function &F : M) {
    if (isResource(F.getReturnType()))
      Stored.add(F.getReturnType());
    if (!F.isIntrinsic() || F.isTargetIntrinsic())
      Used.add(F.getFunctionType());
    for (const Instruction &I : make_filter_range(instructions(F), isCostly)) {
      Used.add(I.getType());
      Used.add(I.getOperand(0)->getType());
    }
  }

  LLVMContext &Context = M.getContext();
  std::string Features = "+atomics64,+double,+half,+subgroups,";
  if (Used.Seen.contains(Type::getInt64Ty(Context)))
    Features += "+int64,";
  if (Used.Seen.contains(Type::getInt16Ty(Context)))
    Features += "+int16,";
  if (Stored.Seen.contains(Type::getInt16Ty(Context)) ||
      Stored.Seen.contains(Type::getHalfTy(Context)))
    Features += "+int16,+storage16,";
  return Features;
}
