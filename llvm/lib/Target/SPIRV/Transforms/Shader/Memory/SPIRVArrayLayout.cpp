//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Shader/Memory/SPIRVArrayLayout.h"
#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVMarks.h"
#include "Transforms/Shader/KernelABI/SPIRVInterface.h"
#include "Transforms/Shader/Memory/SPIRVWidenAtomic.h"
#include "Transforms/Utils/SPIRVAccesses.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Support/Debug.h"
#include "llvm/Transforms/Utils/Local.h"

#define DEBUG_TYPE "spirv-resolve-pointers"

using namespace llvm;
using namespace llvm::SPIRV;

static WordArray getArray(unsigned AddrSpace, unsigned Index) {
  return {AddrSpace == AddressSpace::Local ? WordArray::Workgroup
                                           : WordArray::Private,
          Align(), Index};
}

Value *SPIRV::buildIsIn(IRBuilder<> &B, Value *Pointer, unsigned AddrSpace) {
  const DataLayout &DL = B.GetInsertBlock()->getDataLayout();
  unsigned Shift = getTagShift(DL);
  Value *Tag = B.CreateLShr(B.CreatePtrToInt(Pointer, getSizeType(B)), Shift);
  return B.CreateICmpEQ(
      Tag, getSize(B, getArray(AddrSpace, 0).getStart(DL) >> Shift));
}

ArrayLayout::ArrayLayout(unsigned AddrSpace, unsigned Index)
    : AddrSpace(AddrSpace), Array(getArray(AddrSpace, Index)) {}

/// The smallest piece in which the Legalizer accesses a \p Ty.
static Align getPieceSize(Type *Ty, const DataLayout &DL) {
  Align Size(8);
  if (Ty->isAggregateType()) {
    for (Type *Part : Ty->subtypes())
      Size = std::min(Size, getPieceSize(Part, DL));
    return Size;
  }
  bool ByLane = isNativeWidth(DL.getTypeSizeInBits(Ty->getScalarType()));
  return commonAlignment(
      Size, DL.getTypeStoreSize(ByLane ? Ty->getScalarType() : Ty));
}

void ArrayLayout::addAccess(Instruction &Access) {
  Accesses.push_back(&Access);
  const DataLayout &DL = Access.getDataLayout();
  Align Size = getPieceSize(Access.getAccessType(), DL);
  if (Access.isAtomic() && AddrSpace == AddressSpace::Local) {
    Size = Align(DL.getTypeStoreSize(Access.getAccessType()) == 8 ? 8 : 4);
    Atomic = std::max(Atomic.valueOrOne(), Size);
  } else if (isa<LoadInst, StoreInst>(Access)) {
    Size = std::min(Size, getLoadStoreAlignment(&Access));
  }
  Smallest = std::min(Smallest, Size);
  Largest = std::max(Largest, Size);
}

/// To write a part of a word is cheap in private memory, but takes two atomics
/// in local.
Align ArrayLayout::chooseWordSize() const {
  if (AddrSpace == AddressSpace::Local)
    return Atomic.value_or(std::min(Smallest, Largest));
  return Smallest == Largest ? Largest : std::min(Largest, Align(4));
}

/// Returns where \p Variable ends.
uint64_t ArrayLayout::place(Value &Variable, uint64_t Start,
                            const DataLayout &DL) {
  uint64_t MaxBytes = 1U << std::min(getTagShift(DL), 30U);
  auto *Global = dyn_cast<GlobalVariable>(&Variable);
  uint64_t Size =
      Global ? DL.getTypeAllocSize(Global->getValueType())
             : cast<AllocaInst>(Variable).getAllocationSize(DL).value_or(
                   TypeSize::getFixed(MaxBytes));
  Start = alignTo(Start,
                  std::max(Variable.getPointerAlignment(DL), Array.WordSize));
  Constant *Address = ConstantExpr::getIntToPtr(
      ConstantInt::get(DL.getIntPtrType(Variable.getType()),
                       Array.getStart(DL) + Start, /*IsSigned=*/false,
                       /*ImplicitTrunc=*/true),
      Variable.getType());
  if (Start + std::min(Size, MaxBytes) >= MaxBytes) {
    std::string Cause =
        "on Vulkan, private and local memory must be smaller than " +
        (MaxBytes >> 30 ? "1 GiB" : utostr(MaxBytes >> 20) + " MiB");
    Global ? reportError(*Global, Cause)
           : reportError(cast<Instruction>(Variable), Cause);
  }
  if (Global) {
    if (!isa<UndefValue>(Global->getInitializer()))
      Initializers.emplace_back(Start, Global->getInitializer());
    Global->replaceAllUsesWith(Address);
    Global->eraseFromParent();
  } else {
    replaceAndErase(cast<Instruction>(Variable), Address);
  }
  return Start + std::clamp<uint64_t>(Size, 1, MaxBytes);
}

/// The frames of one depth overlap. Sets the arguments aside, and returns the
/// size of the rest.
uint64_t ArrayLayout::placeFrames(const DataLayout &DL) {
  uint64_t Size = 0;
  for (auto &[Depth, Level] : Frames) {
    uint64_t Start = Size;
    for (auto &[Owner, Variables] : Level) {
      uint64_t End = Start;
      for (Value *Variable : Variables) {
        auto *Global = dyn_cast<GlobalVariable>(Variable);
        if (Global && Global->hasMetadata(SizeKind)) {
          Arguments[Owner].push_back(Global);
          ArgumentAlign =
              std::max(ArgumentAlign, Global->getAlign().valueOrOne());
        } else {
          End = place(*Variable, End, DL);
        }
      }
      Size = std::max(Size, End);
    }
  }
  return Size;
}

/// Returns the array's extents.
MDNode *ArrayLayout::placeArguments(uint64_t Start) {
  LLVMContext &Context = Arguments.front().first->getContext();
  SmallSetVector<Metadata *, 4> Extents;
  Extents.insert(ConstantAsMetadata::get(
      ConstantInt::get(Type::getInt32Ty(Context), ArgumentAlign.value())));
  for (auto &[Kernel, Variables] : Arguments) {
    IRBuilder<> B(&Kernel->front(), Kernel->front().begin());
    Value *Next = getSize(B, Array.getStart(Kernel->getDataLayout()) + Start);
    for (GlobalVariable *Variable : Variables) {
      Metadata *Extent = Variable->getMetadata(SizeKind)->getOperand(0);
      Extents.insert(Extent);
      Variable->replaceAllUsesWith(B.CreateIntToPtr(Next, Variable->getType()));
      Variable->eraseFromParent();
      Value *Size =
          B.CreateLoad(B.getInt32Ty(), mdconst::extract<Constant>(Extent));
      Next = B.CreateAdd(Next, B.CreateZExt(Size, Next->getType()));
      Next =
          B.CreateAnd(B.CreateAdd(Next, getSize(B, ArgumentAlign.value() - 1)),
                      ConstantInt::getSigned(Next->getType(),
                                             -int64_t(ArgumentAlign.value())));
    }
  }
  return MDNode::get(Context, Extents.getArrayRef());
}

Constant *ArrayLayout::joinInitializers(ArrayType *Ty,
                                        const DataLayout &DL) const {
  Type *WordTy = Ty->getElementType();
  SmallVector<Constant *> Words;
  for (auto [Start, Value] : Initializers) {
    if (Value->isNullValue())
      continue;
    Words.resize(Ty->getNumElements(), Constant::getNullValue(WordTy));
    for (uint64_t Offset = 0; Offset < DL.getTypeAllocSize(Value->getType());
         Offset += Array.WordSize.value())
      if (auto *Known = dyn_cast_or_null<ConstantInt>(
              ConstantFoldLoadFromConst(Value, WordTy, APInt(64, Offset), DL)))
        Words[(Start + Offset) / Array.WordSize.value()] = Known;
  }
  return Words.empty() ? Constant::getNullValue(Ty)
                       : ConstantArray::get(Ty, Words);
}

void ArrayLayout::layOut(Module &M, NativeShapes Native) {
  Array.WordSize = chooseWordSize();
  // The emitter refuses a 64-bit atomic that the device lacks.
  if (!Atomic)
    Array.WordSize = Align(Native.roundWidth(8 * Array.WordSize.value()) / 8);
  uint64_t Size = placeFrames(M.getDataLayout());
  MDNode *Extents = nullptr;
  if (!Arguments.empty()) {
    Size = alignTo(Size, ArgumentAlign);
    Extents = placeArguments(Size);
  }
  GlobalVariable *Variable = Array.create(M, Size);
  LLVM_DEBUG(dbgs() << Variable->getName() << " has " << Size
                    << " bytes in words of " << Array.WordSize.value()
                    << ", for " << Accesses.size() << " accesses\n");
  Variable->setMetadata(ExtentsKind, Extents);
  if (!Initializers.empty())
    Variable->setInitializer(joinInitializers(
        cast<ArrayType>(Variable->getValueType()), M.getDataLayout()));

  for (Instruction *Access : Accesses) {
    IRBuilder<> B(Access);
    Use &Pointer = getAddress(*Access);
    Pointer.set(
        B.CreateAddrSpaceCast(Pointer, B.getPtrTy(Array.getAddressSpace())));
    if (Access->isAtomic() && Atomic == Align(8))
      widenAtomic(*Access);
  }
}
