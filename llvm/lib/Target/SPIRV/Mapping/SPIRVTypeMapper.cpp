//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVTypeMapper.h"
#include "Mapping/SPIRVInstructionCall.h"
#include "Mapping/SPIRVKernels.h"
#include "Mapping/SPIRVTypeMarks.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

TypeMapper::TypeMapper(const Module &M, const Environment &Env)
    : DL(M.getDataLayout()), IsFlat(hasFlatAddressing(M)),
      HasPointers(Env.hasPointers()), Native(Env.Shapes) {}

unsigned TypeMapper::mapAddressSpace(unsigned AddrSpace) const {
  if (AddrSpace == AddressSpace::GlobalDevice ||
      AddrSpace == AddressSpace::GlobalHost)
    return AddressSpace::Global;
  if (AddrSpace == AddressSpace::Private && IsFlat)
    return AddressSpace::Generic;
  return AddrSpace;
}

/// One integer, or an array of them, as large as \p Ty.
Type *TypeMapper::getWords(Type *Ty) {
  uint64_t Size = DL.getTypeAllocSize(Ty);
  uint64_t WordSize = MinAlign(Size, 8);
  Type *WordTy = Type::getIntNTy(Ty->getContext(), WordSize * 8);
  return Size == WordSize ? WordTy : ArrayType::get(WordTy, Size / WordSize);
}

Type *TypeMapper::mapVector(FixedVectorType *Vector) {
  Type *Lane = Vector->getElementType();
  uint64_t LaneBits = DL.getTypeSizeInBits(Lane);
  if (!isNativeWidth(LaneBits))
    return getWords(Vector);
  bool IsNumber = !Lane->isPointerTy();
  Lane = getMemoryType(Lane);
  if (IsNumber && Native.hasLanes(Vector->getNumElements()))
    return FixedVectorType::get(Lane, Vector->getNumElements());
  uint64_t Count = DL.getTypeAllocSizeInBits(Vector) / LaneBits;
  return Count == 1 ? Lane : ArrayType::get(Lane, Count);
}

/// A constant array is one instruction, so a longer array is split into rows.
Type *TypeMapper::mapArray(ArrayType *Array) {
  constexpr uint64_t RowLength = Limit::InstructionWords - 3;
  Type *Element = getMemoryType(Array->getElementType());
  uint64_t Count = Array->getNumElements();
  if (Count <= RowLength)
    return ArrayType::get(Element, Count);
  Type *Rows =
      ArrayType::get(ArrayType::get(Element, RowLength), Count / RowLength);
  if (Count % RowLength == 0)
    return Rows;
  return StructType::get(Rows, ArrayType::get(Element, Count % RowLength));
}

/// Members have no explicit offsets in a kernel. If the natural ones are not
/// those of the IR, the struct is packed and its padding spelt out.
Type *TypeMapper::mapStruct(StructType *Struct) {
  LLVMContext &Context = Struct->getContext();
  SmallVector<Type *> Members;
  SmallVector<TypeSize> Offsets;
  for (auto [Index, Member] : enumerate(Struct->elements())) {
    if (DL.getTypeAllocSize(Member).isZero())
      continue;
    Members.push_back(getMemoryType(Member));
    Offsets.push_back(DL.getStructLayout(Struct)->getElementOffset(Index));
  }
  if (ArrayRef(Members) == Struct->elements())
    return Struct;

  uint64_t Size = DL.getTypeAllocSize(Struct);
  StructType *Natural = StructType::get(Context, Members, Struct->isPacked());
  if (DL.getTypeAllocSize(Natural) == Size &&
      DL.getStructLayout(Natural)->getMemberOffsets() == ArrayRef(Offsets))
    return Natural;

  SmallVector<Type *> Padded;
  uint64_t End = 0;
  auto PadTo = [&](uint64_t Offset) {
    if (Offset > End)
      Padded.push_back(ArrayType::get(Type::getInt8Ty(Context), Offset - End));
  };
  for (auto [Member, Offset] : zip(Members, Offsets)) {
    PadTo(Offset);
    Padded.push_back(Member);
    End = Offset + DL.getTypeAllocSize(Member);
  }
  PadTo(Size);
  return StructType::get(Context, Padded, /*isPacked=*/true);
}

Type *TypeMapper::getMemoryType(Type *Ty) {
  if ((isNativeNumber(Ty) &&
       (!Ty->isVectorTy() || Native.hasLanes(getNumParts(Ty)))) ||
      isHandle(Ty))
    return Ty;
  if (Ty->isPointerTy() && !HasPointers)
    return DL.getIntPtrType(Ty);
  if (Ty->isPointerTy())
    return PointerType::get(Ty->getContext(),
                            mapAddressSpace(Ty->getPointerAddressSpace()));
  if (Type *Known = MemoryTypes.lookup(Ty))
    return Known;

  Type *Mapped;
  if (!Ty->isSized() || DL.getTypeAllocSize(Ty).isZero())
    Mapped = Type::getInt8Ty(Ty->getContext());
  else if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    Mapped = mapVector(Vector);
  else if (auto *Array = dyn_cast<ArrayType>(Ty))
    Mapped = mapArray(Array);
  else if (auto *Struct = dyn_cast<StructType>(Ty))
    Mapped = mapStruct(Struct);
  else
    Mapped = getWords(Ty);
  assert((!Ty->isSized() || Ty->isEmptyTy() ||
          DL.getTypeAllocSize(Mapped) == DL.getTypeAllocSize(Ty)) &&
         "a stand-in keeps the size");
  return MemoryTypes[Ty] = Mapped;
}

static void findLeaves(Type *Ty, SmallVectorImpl<Type *> &Leaves) {
  if (!Ty->isAggregateType())
    return Leaves.push_back(Ty);
  if (!Ty->isEmptyTy())
    for (uint64_t I : seq(getNumParts(Ty)))
      findLeaves(getPart(Ty, I), Leaves);
}

Type *TypeMapper::mapLeaves(Type *Ty, Type *(TypeMapper::*Map)(Type *)) {
  SmallVector<Type *> Leaves;
  findLeaves(Ty, Leaves);
  for (Type *&Leaf : Leaves)
    Leaf = (this->*Map)(Leaf);
  if (Leaves.empty())
    return Type::getInt32Ty(Ty->getContext());
  return StructType::get(Ty->getContext(), Leaves);
}

Type *TypeMapper::getValueType(Type *Ty) {
  if (Native.hasAllWidths() || Ty->isVoidTy())
    return getOperandType(Ty);
  if (Ty->isAggregateType())
    return mapLeaves(Ty, &TypeMapper::getValueType);
  if (Native.hasWidth(DL.getTypeSizeInBits(Ty->getScalarType())) ||
      getOperandType(Ty)->isIntOrIntVectorTy(1))
    return getOperandType(Ty);
  Type *WordTy = Type::getInt32Ty(Ty->getContext());
  uint64_t Count = divideCeil(DL.getTypeSizeInBits(Ty).getFixedValue(), 32);
  return Count == 1 ? WordTy : ArrayType::get(WordTy, Count);
}

Type *TypeMapper::getOperandType(Type *Ty) {
  if (Ty->isAggregateType() && !Native.hasAllWidths())
    return mapLeaves(Ty, &TypeMapper::getOperandType);
  if (Ty->isVoidTy() || Ty->isIntegerTy(1) ||
      (Ty->isIntOrIntVectorTy(1) && Native.hasLanes(getNumParts(Ty))))
    return Ty;
  return getMemoryType(Ty);
}

Type *TypeMapper::getResultType(Type *Ty) {
  return Ty->isEmptyTy() ? Type::getVoidTy(Ty->getContext()) : getValueType(Ty);
}

Type *TypeMapper::getVariableType(const GlobalVariable &Variable) {
  // No global can be private or generic. These live in shared memory, and type
  // assignment follows their real address space to each access.
  unsigned AddrSpace = Variable.getAddressSpace();
  if (getBuiltIn(Variable))
    AddrSpace = AddressSpace::Input;
  else if (AddrSpace == AddressSpace::Private && Variable.isConstant() &&
           !IsFlat)
    AddrSpace = AddressSpace::Constant;
  else if (AddrSpace == AddressSpace::Private ||
           AddrSpace == AddressSpace::Generic)
    AddrSpace = AddressSpace::Global;
  return getPointerTo(getMemoryType(Variable.getValueType()),
                      mapAddressSpace(AddrSpace));
}

FunctionType *TypeMapper::getSignature(const Function &F) {
  FunctionType *&Signature = Signatures[&F];
  if (Signature)
    return Signature;

  const MDNode *Pointees = getPointees(F);
  bool IsKernel = isKernel(F);
  // Only an instruction can tell a number from its bits.
  auto Map = [&](Type *Ty) {
    if ((Native.hasAllWidths() && !isBFloat(Ty)) || !InstructionCall::match(F))
      return getValueType(Ty);
    // A stage's input or output is loaded and stored whole.
    if (Ty->isArrayTy() && fitsLocations(Ty))
      return Ty;
    Type *Mapped = getOperandType(Ty);
    return isBFloat(Ty) && !Mapped->isArrayTy() ? Ty : Mapped;
  };
  SmallVector<Type *, 8> Parameters;
  for (auto [Index, Param] : enumerate(F.getFunctionType()->params())) {
    // The host sets a kernel's arguments as bytes, which a bool does not have.
    Type *Mapped = IsKernel ? getMemoryType(Param) : Map(Param);
    if (Type *Pointee = decodePointee(Pointees, Index);
        Pointee && HasPointers) {
      bool IsCopy = IsFlat && F.hasParamAttribute(Index, Attribute::ByVal);
      Mapped = getPointerTo(getMemoryType(Pointee),
                            getAddressSpace(IsCopy ? Param : Mapped));
    }
    Parameters.push_back(Mapped);
  }
  Type *Result = F.getReturnType();
  Result = Result->isEmptyTy() ? getResultType(Result) : Map(Result);
  if (Type *Pointee = decodePointee(Pointees, F.arg_size());
      Pointee && isPointer(Result))
    Result = getPointerTo(getMemoryType(Pointee), getAddressSpace(Result));
  return Signature = FunctionType::get(Result, Parameters, false);
}

bool TypeMapper::hasShape(Type *Ty, LLT Shape) const {
  if (Shape.isPointer())
    return isPointer(Ty) &&
           getAddressSpace(Ty) == mapAddressSpace(Shape.getAddressSpace());
  if (isHandle(Ty))
    return Shape == LLT::scalar(DL.getPointerSizeInBits());
  if (Ty->isAggregateType() || isPointer(Ty) || Shape.isPointerVector())
    return false;
  return Ty->getScalarSizeInBits() == Shape.getScalarSizeInBits() &&
         getNumParts(Ty) == (Shape.isVector() ? Shape.getNumElements() : 0);
}
