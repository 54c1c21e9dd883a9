//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Tells each access to one of HLSL's resources which it is in, and makes their
/// variables. A pointer is then the offset in its resource. Where the program
/// chooses between pointers, it also chooses the number of the resource and its
/// indices, and the access is repeated for each resource. Linear in the
/// accesses times the choices that lead to each.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVMetadata.h"
#include "Mapping/SPIRVShader.h"
#include "Mapping/SPIRVTypes.h"
#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVMarks.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Shader/Memory/SPIRVBufferViews.h"
#include "Transforms/Shader/Resources/SPIRVTexels.h"
#include "Transforms/Utils/SPIRVAccesses.h"
#include "Transforms/Utils/SPIRVChoices.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The pointer that \p Pointer adds an offset to.
static Value *skipOffsets(Value *Pointer) {
  while (isa<GetElementPtrInst, AddrSpaceCastInst>(Pointer))
    Pointer = cast<Instruction>(Pointer)->getOperand(0);
  return Pointer;
}

/// The resource whose start \p Pointer is, if any.
static Function *getRoot(Value *Pointer) {
  auto *Call = dyn_cast<CallInst>(Pointer);
  Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Callee && Callee->hasMetadata(ResourceKind) ? Callee : nullptr;
}

/// Argument \p Index of the call that \p Pointer comes from.
static Value *followArgument(Value *Pointer, unsigned Index) {
  return mirrorChoices(
      Pointer,
      [&](Value *Choice) {
        return getRoot(Choice) ? cast<CallInst>(Choice)->getArgOperand(Index)
                               : nullptr;
      },
      skipOffsets);
}

/// Where the last number of a \p Ty ends, which a host need not go beyond.
static uint64_t getUsedSize(Type *Ty, const DataLayout &DL) {
  if (isNamed(Ty, "spirv.Layout"))
    return cast<TargetExtType>(Ty)->getIntParameter(0);
  if (!Ty->isAggregateType() || !getNumParts(Ty))
    return DL.getTypeStoreSize(Ty);
  unsigned Last = getNumParts(Ty) - 1;
  return getPartOffset(Ty, Last, DL) + getUsedSize(getPart(Ty, Last), DL);
}

namespace {
/// What a resource becomes: one of the three.
struct Bound {
  Resource Described;
  std::optional<TypedBuffer> Image = std::nullopt;
  std::optional<BufferViews> Views = std::nullopt;
  GlobalVariable *Constants = nullptr;
};

class ResourceResolver {
public:
  explicit ResourceResolver(Module &M) : M(M) {}

  void run(const Environment &Env);

private:
  Bound &get(Function *Root);
  void bind(GlobalVariable &Variable, const Resource &Described);
  void place(Instruction &Access, Function *Root, Value *Element, Value *Texel);
  void route(Instruction &Access);
  void lowerSize(CallInst &Call);

  Module &M;
  MapVector<Function *, Bound> Resources;
  unsigned NumArrays = 0;
};
} // namespace

void ResourceResolver::bind(GlobalVariable &Variable,
                            const Resource &Described) {
  Described.describe(Variable);
  if (Described.getStorageClass() == StorageClass::PushConstant)
    return;
  addDecoration(Variable, Decoration::DescriptorSet, Described.Set);
  addDecoration(Variable, Decoration::Binding, Described.Binding);
}

Bound &ResourceResolver::get(Function *Root) {
  auto [Entry, IsNew] =
      Resources.try_emplace(Root, Bound{*Resource::find(*Root)});
  Bound &Made = Entry->second;
  if (!IsNew)
    return Made;
  const Resource &Described = Made.Described;
  Word Storage = Described.getStorageClass();
  if (Described.isImage()) {
    bind(*Made.Image.emplace(M, Described).Variable, Described);
  } else if (Storage == StorageClass::Uniform ||
             Storage == StorageClass::PushConstant) {
    // A uniform array has a stride of 16 bytes.
    WordArray Array =
        Storage == StorageClass::Uniform
            ? WordArray{WordArray::Uniform, Align(4), ++NumArrays, 4}
            : WordArray{WordArray::PushedArray, Align(4), ++NumArrays};
    uint64_t Size = getUsedSize(Described.getContents(), M.getDataLayout());
    Made.Constants = Array.create(M, std::max<uint64_t>(Size, 1));
    bind(*Made.Constants, Described);
  } else {
    GlobalVariable *Buffer = createVariable(M, Type::getInt8Ty(M.getContext()),
                                            AddressSpace::Descriptor, "");
    bind(*Buffer, Described);
    Made.Views.emplace(*Buffer, NumArrays);
  }
  return Made;
}

void ResourceResolver::place(Instruction &Access, Function *Root,
                             Value *Element, Value *Texel) {
  Bound &Target = get(Root);
  if (Target.Image)
    return Target.Image->lower(Access, Element, Texel);
  IRBuilder<> B(&Access);
  Target.Described.selectElement(B, Element);
  if (Target.Views)
    return Target.Views->addAccess(Access, nullptr);
  if (!isa<LoadInst>(Access) || Access.isAtomic())
    return reportError(Access,
                       "constants cannot be written or accessed atomically");
  getAddress(Access) =
      B.CreateAddrSpaceCast(getAddress(Access), Target.Constants->getType());
}

void ResourceResolver::route(Instruction &Access) {
  Value *Pointer = getAddress(Access);
  SmallSetVector<Function *, 2> Roots;
  bool HasArray = false, HasImage = false;
  for (Value *Choice : findChoices(Pointer, skipOffsets)) {
    if (Function *Root = getRoot(Choice)) {
      Roots.insert(Root);
      HasArray |= get(Root).Described.isArray();
      HasImage |= get(Root).Described.isImage();
    } else if (!isa<Constant>(Choice)) {
      return reportError(Access,
                         "it is not known what this pointer points into");
    }
  }
  if (Roots.empty())
    return replaceAndErase(Access, nullptr);

  Value *Element = HasArray ? followArgument(Pointer, 0) : nullptr;
  Value *Texel = HasImage ? followArgument(Pointer, 1) : nullptr;
  if (Roots.size() > 1) {
    IRBuilder<> B(&Access);
    Value *Number = mirrorChoices(
        Pointer,
        [&](Value *Choice) {
          return B.getInt32(find(Roots, getRoot(Choice)) - Roots.begin());
        },
        skipOffsets);
    for (auto [Index, Root] : enumerate(drop_end(Roots))) {
      B.SetInsertPoint(&Access);
      place(cloneIf(Access, B.CreateICmpEQ(Number, B.getInt32(Index))), Root,
            Element, Texel);
    }
  }
  place(Access, Roots.back(), Element, Texel);
}

void ResourceResolver::lowerSize(CallInst &Call) {
  auto &Start = *cast<CallInst>(skipOffsets(Call.getArgOperand(0)));
  Bound &Target = get(getRoot(&Start));
  IRBuilder<> B(&Call);
  if (Target.Image)
    return replaceAndErase(Call,
                           Target.Image->buildSize(B, Start.getArgOperand(0)));
  if (!Target.Views)
    return reportError(Call, "a constant buffer has no dimensions");
  Target.Described.selectElement(B, Start.getArgOperand(0));
  Word Stride = getConstant(Call.getArgOperand(1), 1);
  Value *Bytes = Target.Views->buildSize(B, Align(Stride % 4 == 2 ? 2 : 4));
  replaceAndErase(Call, Stride == 1 ? Bytes
                                    : B.CreateUDiv(Bytes, B.getInt32(Stride)));
}

void ResourceResolver::run(const Environment &Env) {
  SmallVector<Instruction *> Accesses;
  for (Function &F : M)
    for (Instruction &I : make_filter_range(instructions(F), isAccess))
      if (getAddress(I)->getType()->getPointerAddressSpace() ==
          AddressSpace::Global)
        Accesses.push_back(&I);
  // Each choice splits its block, which costs the least from the end.
  for (Instruction *Access : reverse(Accesses))
    route(*Access);
  if (Function *Marker = M.getFunction(SizeMarker))
    for (User *Call : make_early_inc_range(Marker->users()))
      lowerSize(*cast<CallInst>(Call));

  for (Function &Root : make_early_inc_range(M)) {
    if (!Root.hasMetadata(ResourceKind))
      continue;
    for (User *Start : make_early_inc_range(Root.users()))
      replaceAndErase(*cast<CallInst>(Start),
                      Constant::getNullValue(Start->getType()));
    Root.eraseFromParent();
  }
  for (Bound &Each : make_second_range(Resources))
    if (Each.Views)
      Each.Views->layOut(Env);
  eraseBuffers(M);
}

void SPIRV::resolveResources(Module &M, const Environment &Env) {
  ResourceResolver(M).run(Env);
}
