//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// In the portable profile, global memory is storage buffers, which have no
/// addresses. This tells each access its buffer, as SPIRVShader.h describes.
/// spirv-prepare-calls has left every such pointer in the function where it
/// starts.
///
/// A pointer is the offset in its buffer. But if the code can tell what number
/// it is, or must choose a buffer by it, the buffers are given addresses one
/// after the other, by their sizes. One that has no size is null.
///
//===----------------------------------------------------------------------===//

#include "Target/SPIRVMarks.h"
#include "Target/SPIRVPasses.h"
#include "Transforms/Shader/KernelABI/SPIRVInterface.h"
#include "Transforms/Shader/Memory/SPIRVBufferRoots.h"
#include "Transforms/Shader/Memory/SPIRVBufferViews.h"
#include "Transforms/Utils/SPIRVAccesses.h"
#include "Transforms/Utils/SPIRVCallGraph.h"
#include "Transforms/Utils/SPIRVChoices.h"
#include "Transforms/Utils/SPIRVRewrite.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/InstIterator.h"
#include <deque>

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
class BufferResolver {
public:
  explicit BufferResolver(Module &M) : M(M) {}

  void run(const Environment &Env);

private:
  using Starts = SmallDenseMap<GlobalVariable *, Value *>;

  BufferViews &getViews(GlobalVariable *Buffer) {
    return Views.try_emplace(Buffer, *Buffer, NumArrays).first->second;
  }
  Starts giveAddresses(Function &F, const BufferRoots &Found, Starts &Pointers);
  void route(Instruction &Access, ArrayRef<GlobalVariable *> Targets,
             const Starts &Start);
  void findAliases(const BufferRoots &Found);
  void resolve(Function &F, BufferRoots &Found);

  Module &M;
  GlobalVariable *Data = M.getNamedGlobal(DataBufferName);
  MapVector<GlobalVariable *, BufferViews> Views;
  unsigned NumArrays = 0;
  /// What each cast that starts a buffer's pointers becomes in the end.
  SmallVector<std::pair<Instruction *, Value *>> Roots;
};
} // namespace

/// Returns the addresses of the buffers that have one. \p Pointers gets the
/// same, or null.
BufferResolver::Starts BufferResolver::giveAddresses(Function &F,
                                                     const BufferRoots &Found,
                                                     Starts &Pointers) {
  IRBuilder<> B(&F.front(), F.front().begin());
  Starts Start;
  Value *Next = B.getInt32(BufferSpacing);
  for (GlobalVariable *Buffer : make_first_range(Found.Buffers)) {
    if (Buffer != Data && !Found.isObserved(Buffer))
      continue;
    Value *Size = Buffer == Data ? B.getInt32(getNumParts(Data->getValueType()))
                                 : getViews(Buffer).buildSize(B);
    Start[Buffer] = Next;
    Pointers[Buffer] = B.CreateSelect(B.CreateIsNull(Size), Size, Next);
    // A gap follows, so that no buffer starts at the end of another.
    Size = B.CreateOr(B.CreateAdd(Size, B.getInt32(BufferSpacing)),
                      BufferSpacing - 1);
    Next = B.CreateAdd(B.CreateAdd(Next, Size), B.getInt32(1));
  }
  return Start;
}

void BufferResolver::route(Instruction &Access,
                           ArrayRef<GlobalVariable *> Targets,
                           const Starts &Start) {
  if (Targets.empty())
    return replaceAndErase(Access, nullptr);
  for (GlobalVariable *Buffer : reverse(Targets)) {
    IRBuilder<> B(&Access);
    Value *First = Start.lookup(Buffer);
    Value *Offset = First ? B.CreateNeg(First) : nullptr;
    if (Buffer == Targets.front())
      return getViews(Buffer).addAccess(Access, Offset);
    Value *Address = B.CreatePtrToInt(getAddress(Access), B.getInt32Ty());
    getViews(Buffer).addAccess(cloneIf(Access, B.CreateICmpUGE(Address, First)),
                               Offset);
  }
}

/// The host may give one buffer for several arguments.
void BufferResolver::findAliases(const BufferRoots &Found) {
  auto Shared = filter_to_vector(
      make_first_range(Found.Buffers), [&](GlobalVariable *Buffer) {
        return !Buffer->hasMetadata(ExclusiveKind) && getViews(Buffer).isUsed();
      });
  if (Shared.size() > 1 && any_of(Shared, [&](GlobalVariable *Buffer) {
        return getViews(Buffer).IsWritten;
      }))
    for (GlobalVariable *Buffer : Shared)
      getViews(Buffer).IsAliased = true;
}

void BufferResolver::resolve(Function &F, BufferRoots &Found) {
  SmallVector<std::pair<Instruction *, SmallVector<GlobalVariable *, 2>>>
      Accesses;
  for (Instruction &I : make_filter_range(instructions(F), isAccess))
    if (getAddress(I)->getType()->getPointerAddressSpace() ==
        AddressSpace::Global)
      Accesses.emplace_back(&I, Found.findTargets(I));
  Starts Pointers;
  Starts Start = giveAddresses(F, Found, Pointers);
  // Each choice splits its block, which costs the least from the end.
  for (auto &[Access, Targets] : reverse(Accesses))
    route(*Access, Targets, Start);
  findAliases(Found);
  for (Instruction *Root : Found.Roots) {
    IRBuilder<> B(Root);
    Value *Address = Pointers.lookup_or(getRootBuffer(Root), B.getInt32(0));
    Roots.emplace_back(Root, B.CreateIntToPtr(Address, Root->getType()));
  }
}

/// Whether \p I may order the accesses of different work-items to buffers.
static bool ordersBuffers(const Instruction &I) {
  if (const auto *Update = dyn_cast<AtomicRMWInst>(&I))
    return isStrongerThanMonotonic(Update->getOrdering());
  std::optional<InstructionCall> Call = matchCall(I);
  if (!Call || Call->IsExtended ||
      !is_contained({Op::ControlBarrier, Op::MemoryBarrier},
                    Call->Info->Opcode))
    return I.isAtomic();
  const Value *Semantics = *std::prev(cast<CallInst>(I).arg_end());
  return getConstant(Semantics, UINT32_MAX) & MemorySemantics::UniformMemory;
}

/// The functions of those kernels that may order accesses to buffers.
static SmallPtrSet<const Function *, 8> findOrdered(Module &M) {
  SmallPtrSet<const Function *, 8> Ordered;
  SmallVector<Function *> Sorted = sortBottomUp(M);
  auto CallsOrdered = [&](CallInst *Call) {
    return Ordered.contains(Call->getCalledFunction());
  };
  for (Function *F : Sorted)
    if (any_of(instructions(*F), ordersBuffers) ||
        any_of(findCalls(*F), CallsOrdered))
      Ordered.insert(F);
  for (Function *F : reverse(Sorted))
    if (Ordered.contains(F))
      for (CallInst *Call : findCalls(*F))
        Ordered.insert(Call->getCalledFunction());
  return Ordered;
}

void BufferResolver::run(const Environment &Env) {
  std::deque<std::pair<Function *, BufferRoots>> Functions;
  bool DataEscapes = false;
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    Functions.emplace_back(&F, BufferRoots(F, Data));
    DataEscapes |= Data && Functions.back().second.escapes(Data);
  }
  SmallPtrSet<const Function *, 8> Ordered = findOrdered(M);
  for (auto &[F, Found] : Functions) {
    if (DataEscapes)
      Found.addEscape(Data);
    resolve(*F, Found);
    if (Ordered.contains(F))
      for (GlobalVariable *Buffer : make_first_range(Found.Buffers))
        getViews(Buffer).IsCoherent = true;
  }
  for (BufferViews &Own : make_second_range(Views))
    Own.layOut(Env);
  for (auto [Root, Pointer] : Roots)
    replaceAndErase(*Root, Pointer);
  eraseBuffers(M);
}

void SPIRV::resolveBuffers(Module &M, const Environment &Env) {
  BufferResolver(M).run(Env);
}
