//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Readies the integers of widths that SPIR-V lacks for the Legalizer, which
/// widens them. The same scan keeps the poison of any integer harmless.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVEnvironment.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Legalize/SPIRVPoison.h"
#include "Transforms/Utils/SPIRVFreeze.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr unsigned ManyUses = 128;

static void prepareOddInteger(Instruction &I) {
  // The Legalizer would keep these while it fills the upper bits with garbage.
  I.dropPoisonGeneratingFlags();
  // It would follow a chain of casts back to its start, again for each of them.
  auto *Source =
      isa<CastInst>(I) ? dyn_cast<CastInst>(I.getOperand(0)) : nullptr;
  if (Source && isa<CastInst>(Source->getOperand(0)))
    I.setOperand(0, new FreezeInst(Source, "", I.getIterator()));
}

/// The Legalizer hands the pieces of a value to each user in turn, and visits
/// all their earlier users each time.
static void hidePiecesIfPopular(Value &V, Function &F,
                                const NativeShapes &Shapes) {
  if (!V.hasNUsesOrMore(ManyUses))
    return;
  const Type *Ty = V.getType();
  const auto *Vector = dyn_cast<FixedVectorType>(Ty);
  if ((Vector && !Shapes.hasLanes(Vector->getNumElements())) ||
      (Ty->isIntOrIntVectorTy() && !Ty->isIntOrIntVectorTy(1) &&
       !Shapes.hasWidth(Ty->getScalarSizeInBits())))
    freezeUses(V, F);
}

void SPIRV::prepareOddIntegers(Function &F, const Environment &Env) {
  for (Argument &Parameter : F.args())
    hidePiecesIfPopular(Parameter, F, Env.Shapes);
  for (Instruction &I : instructions(F)) {
    if (!isa<FreezeInst>(I))
      hidePiecesIfPopular(I, F, Env.Shapes);
    if (!I.getType()->isIntOrIntVectorTy())
      continue;
    if (!Env.Shapes.hasWidth(I.getType()->getScalarSizeInBits()))
      prepareOddInteger(I);
    containPoison(I);
  }
}
