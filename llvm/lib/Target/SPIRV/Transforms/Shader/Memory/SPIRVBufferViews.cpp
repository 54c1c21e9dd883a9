//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Shader/Memory/SPIRVBufferViews.h"
#include "Mapping/SPIRVInstructionCall.h"
#include "Mapping/SPIRVMetadata.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVMarks.h"
#include "Transforms/Shader/Memory/SPIRVBufferRoots.h"
#include "Transforms/Utils/SPIRVAccesses.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/Debug.h"

using namespace llvm;
using namespace llvm::SPIRV;

#define DEBUG_TYPE "spirv-resolve-buffers"

static constexpr Align WordSize = Align::Constant<4>();

void BufferViews::addAccess(Instruction &Access, Value *Offset) {
  Accesses.emplace_back(&Access, Offset);
  IsWritten |= !isa<LoadInst>(Access);
  IsCoherent |= Access.isVolatile();
}

GlobalVariable *BufferViews::getView(Align Size, unsigned Lanes) {
  GlobalVariable *&View = Views[Size.value()];
  if (!View)
    View = WordArray{WordArray::Storage, Size, ++*NumArrays, Lanes}.create(
        *Buffer->getParent(), 0);
  return View;
}

Value *BufferViews::buildSize(IRBuilder<> &B, Align Unit) {
  Value *Length =
      createInstructionCall(B, "ArrayLength", B.getInt32Ty(),
                            {getView(Unit, /*Lanes=*/1), B.getInt32(0)});
  return B.CreateShl(Length, Log2(Unit));
}

static uint64_t getAccessSize(const Instruction &Access) {
  return Access.getDataLayout().getTypeStoreSize(Access.getAccessType());
}

static Align getAccessAlign(const Instruction &Access) {
  return isa<LoadInst, StoreInst>(Access) ? getLoadStoreAlignment(&Access)
                                          : Align(getAccessSize(Access));
}

/// The size of the words in which \p Access is best made.
static Align chooseWordSize(const Instruction &Access, const Environment &Env) {
  if (Access.isAtomic())
    return std::max(Align(getAccessSize(Access)), WordSize);
  Align Piece = commonAlignment(getAccessAlign(Access), getAccessSize(Access));
  bool IsSmall = Piece == 1 ? Env.has(FeatureStorage8)
                            : Piece == 2 && Env.has(FeatureStorage16);
  return IsSmall ? Piece : WordSize;
}

/// A resource of HLSL starts at null.
static bool isStart(const Value *Pointer) {
  return getRootBuffer(Pointer) || isa<ConstantPointerNull>(Pointer);
}

/// Whether it is known where in a vector of \p Size the access starts. The
/// type of a view must be fixed before there is machine IR, so this foretells
/// what buildWordIndex will find. If it errs, the lane is chosen at run time.
static bool hasKnownLane(Instruction &Access, Align Size) {
  if (getAccessAlign(Access) >= Size)
    return true;
  // This keeps the time linear.
  constexpr unsigned MaxSteps = 4;
  SmallMapVector<Value *, APInt, 4> Indices;
  APInt Bytes(32, 0);
  const Value *Pointer = getAddress(Access);
  for (unsigned Steps = 0; Steps != MaxSteps && !isStart(Pointer); ++Steps) {
    const auto *Step = dyn_cast<GEPOperator>(Pointer);
    if (!isa<AddrSpaceCastInst>(Pointer) &&
        !(Step && Step->isInBounds() &&
          Step->collectOffset(Access.getDataLayout(), 32, Indices, Bytes)))
      return false;
    Pointer = cast<User>(Pointer)->getOperand(0);
  }
  return isStart(Pointer) &&
         all_of(make_second_range(Indices), [&](const APInt &Scale) {
           return isAligned(Size, Scale.getZExtValue());
         });
}

unsigned BufferViews::chooseLanes(const Environment &Env) const {
  // The buffer is measured, in single words.
  if (Views.contains(WordSize.value()))
    return 1;
  for (unsigned Lanes : {4, 2}) {
    Align Size(Lanes * WordSize.value());
    bool Gains = false, Fits = true;
    for (Instruction *Access : make_first_range(Accesses)) {
      if (chooseWordSize(*Access, Env) != WordSize)
        continue;
      Gains |= getAccessAlign(*Access) >= Size &&
               getAccessSize(*Access) >= Size.value();
      // Other languages have no atomics on a lane, and a part of a word is
      // written by those.
      Fits &= !Access->isAtomic() && getAccessAlign(*Access) >= WordSize &&
              isAligned(WordSize, getAccessSize(*Access)) &&
              hasKnownLane(*Access, Size);
    }
    if (Gains && Fits)
      return Lanes;
  }
  return 1;
}

void BufferViews::decorate(GlobalVariable &View, const Environment &Env) const {
  for (StringRef Kind : {DecorationsKind, ResourceKind})
    View.setMetadata(Kind, Buffer->getMetadata(Kind));
  bool IsAlone = Views.size() == 1;
  bool Changes = IsWritten || IsAliased;
  if (!Changes)
    addDecoration(View, Decoration::NonWritable);
  if (IsAliased || (IsWritten && !IsAlone))
    addDecoration(View, Decoration::Aliased);
  else if (IsAlone && Buffer->hasMetadata(ExclusiveKind))
    addDecoration(View, Decoration::Restrict);
  if (Changes && IsCoherent && Env.Memory != MemoryModel::Vulkan)
    addDecoration(View, Decoration::Coherent);
}

void BufferViews::layOut(const Environment &Env) {
  unsigned Lanes = chooseLanes(Env);
  for (auto [Access, Offset] : Accesses) {
    IRBuilder<> B(Access);
    Value *Pointer = getAddress(*Access);
    if (Offset)
      Pointer = B.CreateInBoundsPtrAdd(Pointer, Offset);
    Align Size = chooseWordSize(*Access, Env);
    getAddress(*Access) = B.CreateAddrSpaceCast(
        Pointer, getView(Size, Size == WordSize ? Lanes : 1)->getType());
  }
  LLVM_DEBUG(dbgs() << "A buffer has " << Views.size() << " views and " << Lanes
                    << " lanes, for " << Accesses.size() << " accesses\n");
  for (GlobalVariable *View : make_second_range(Views))
    decorate(*View, Env);
}

void SPIRV::eraseBuffers(Module &M) {
  for (GlobalVariable &Variable : make_early_inc_range(M.globals()))
    if (Variable.getAddressSpace() == AddressSpace::Descriptor &&
        !isHandle(Variable.getValueType()))
      eraseGlobal(Variable);
}
