//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Input/HLSL/SPIRVBindings.h"
#include "Target/SPIRVDiagnostics.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsSPIRV.h"
#include "llvm/IR/Module.h"
#include <map>
#include <set>

using namespace llvm;
using namespace llvm::SPIRV;

static bool isCallOf(const Value *V, std::initializer_list<Intrinsic::ID> IDs) {
  const auto *Call = dyn_cast<IntrinsicInst>(V);
  return Call && is_contained(IDs, Call->getIntrinsicID());
}

static bool isCounter(const Value *V) {
  return isCallOf(V,
                  {Intrinsic::spv_resource_counterhandlefrombinding,
                   Intrinsic::spv_resource_counterhandlefromimplicitbinding});
}

static bool isImplicit(const Value *V) {
  return isCallOf(V,
                  {Intrinsic::spv_resource_handlefromimplicitbinding,
                   Intrinsic::spv_resource_counterhandlefromimplicitbinding});
}

bool SPIRV::isBinding(const Value *V) {
  return isCounter(V) || isImplicit(V) ||
         isCallOf(V, {Intrinsic::spv_resource_handlefrombinding});
}

Value *SPIRV::getArrayIndex(const CallInst &Binding) {
  return isCounter(&Binding)
             ? getArrayIndex(*cast<CallInst>(Binding.getArgOperand(0)))
             : Binding.getArgOperand(3);
}

/// Whether the threads of a group may have different values of \p Index. HLSL
/// has a function to say so. But the optimiser also makes one access of two
/// whose constant indices a condition chooses between.
static bool mayDiffer(Value *Index) {
  constexpr unsigned MaxValues = 64;
  SmallSetVector<Value *, 8> Sources;
  Sources.insert(Index);
  for (unsigned I = 0; I != Sources.size(); ++I) {
    auto *Source = dyn_cast<Instruction>(Sources[I]);
    if (!Source)
      continue;
    if (I >= MaxValues || Source->getType()->isIntegerTy(1) ||
        isCallOf(Source, {Intrinsic::spv_resource_nonuniformindex}) ||
        (isa<PHINode>(Source) && all_of(Source->operands(), IsaPred<Constant>)))
      return true;
    if (!isa<LoadInst>(Source))
      Sources.insert_range(Source->operand_values());
  }
  return false;
}

static Word getIndexing(Value *Index) {
  return isa<Constant>(Index) ? Resource::ByConstant
         : mayDiffer(Index)   ? Resource::NonUniformly
                              : Resource::Uniformly;
}

void BindingTable::add(CallInst &Call) {
  // A counter is named and indexed like its buffer.
  bool IsCounter = isCounter(&Call);
  Value *Handle = IsCounter ? Call.getArgOperand(0) : &Call;
  if (!isBinding(Handle) || isCounter(Handle))
    return reportError(Call, "it is not known which buffer this counter is of");
  const auto &Main = *cast<CallInst>(Handle);
  const auto *Set =
      dyn_cast<ConstantInt>(Call.getArgOperand(IsCounter + isImplicit(&Call)));
  const auto *Number =
      dyn_cast<ConstantInt>(Call.getArgOperand(IsCounter + !isImplicit(&Call)));
  const auto *Count = dyn_cast<ConstantInt>(Main.getArgOperand(2));
  if (!Set || !Number || !Count)
    return reportError(Call, "the binding of a resource must be a constant");
  if (!isResource(Call.getType()))
    return reportError(Call, "this is not a buffer, the only kind of resource");

  StringRef Name;
  getConstantStringInfo(Main.getArgOperand(4), Name);
  std::string FullName = (Name + (IsCounter ? ".counter" : "")).str();
  Resource Found{cast<TargetExtType>(Call.getType()), FullName,
                 Word(Set->getZExtValue()), Word(Number->getZExtValue()),
                 Word(std::max<int64_t>(Count->getSExtValue(), 0))};
  Function *&Root =
      Declared[{Found.Set, Found.Binding, isImplicit(&Call), Found.Ty}];
  if (!Root)
    Root = Found.declare(*Call.getModule());
  Roots[&Call] = Root;

  // Two declarations may share a binding.
  Resource Known = *Resource::find(*Root);
  if (Known.Count && (!Found.Count || Found.Count > Known.Count))
    Known.Count = Found.Count;
  if (Found.isArray())
    Known.Indexed = std::max(Known.Indexed, getIndexing(getArrayIndex(Main)));
  Known.describe(*Root);
}

BindingTable::BindingTable(Module &M) {
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (isBinding(&I))
        add(cast<CallInst>(I));
}

/// In the order of their declarations, each takes the lowest binding that is
/// free in its set. The optimiser removes the resources that are not used, but
/// for constant buffers, and the same goes here for every -O level.
void BindingTable::numberImplicit() {
  std::set<std::pair<Word, Word>> Taken;
  std::map<std::pair<Word, Word>, SmallVector<Function *, 1>> Implicit;
  for (auto [Identity, Root] : Declared) {
    auto [Set, Number, IsImplicit, Ty] = Identity;
    if (Root->use_empty() &&
        Resource::find(*Root)->getStorageClass() != StorageClass::Uniform)
      continue;
    if (IsImplicit)
      Implicit[{Set, Number}].push_back(Root);
    else
      Taken.emplace(Set, Number);
  }
  DenseMap<uint64_t, Word> Next;
  for (auto &[Place, Sharers] : Implicit) {
    Word &Free = Next[Place.first];
    while (!Taken.emplace(Place.first, Free).second)
      ++Free;
    for (Function *Root : Sharers) {
      Resource Numbered = *Resource::find(*Root);
      Numbered.Binding = Free;
      Numbered.describe(*Root);
    }
  }
}
