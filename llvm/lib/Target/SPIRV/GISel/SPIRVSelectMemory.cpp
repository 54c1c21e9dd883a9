//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The part of the selector for variables, accesses and atomics.
///
//===----------------------------------------------------------------------===//

#include "GISel/SPIRVInstructionSelector.h"
#include "Mapping/SPIRVShader.h"
#include "Target/SPIRVMarks.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/IR/DebugInfoMetadata.h"

using namespace llvm;
using namespace llvm::SPIRV;

void SPIRVInstructionSelector::selectVariable(MachineInstr &MI) {
  int Slot = MI.getOperand(1).getIndex();
  Align Wanted = MF->getFrameInfo().getObjectAlign(Slot);
  replace(MI, OpVariable).addImm(StorageClass::Function);
  B.setInsertPt(*MI.getParent(), std::next(MI.getIterator()));
  if (const MachineFunction::VariableDbgInfo *Source =
          SourceVariables.lookup(Slot)) {
    B.setDebugLoc(Source->Loc);
    B.buildIndirectDbgValue(MI.getOperand(0).getReg(), Source->Var,
                            Source->Expr);
  }
  // A shader's variable has no address that could be aligned.
  if (Env->IsShader ||
      Wanted <= getAlignment(getPointee(getType(MI.getOperand(0))),
                             MF->getDataLayout()))
    return;
  B.buildInstr(OpDecorate)
      .addUse(MI.getOperand(0).getReg())
      .addImm(Decoration::Alignment)
      .addImm(Wanted.value());
}

/// PoCL crashes where it turns an instruction on a local variable itself into a
/// call of its library, so these get an access chain that goes nowhere.
void SPIRVInstructionSelector::selectGlobal(MachineInstr &MI) {
  auto IsLibraryCall = [](const MachineInstr &User) {
    return isTargetSpecificOpcode(User.getOpcode()) &&
           is_contained({InstructionClass::Atomic, InstructionClass::Extension,
                         InstructionClass::Group},
                        getGrammar(User.getDesc()).Class);
  };
  Type *Ty = getType(MI.getOperand(0));
  if (!Env->has(FeatureChainLocals) ||
      getAddressSpace(Ty) != AddressSpace::Local ||
      none_of(MRI->use_instructions(MI.getOperand(0).getReg()),
              IsLibraryCall)) {
    rename(MI, GLOBAL_ID);
    return;
  }
  replace(MI, OpInBoundsPtrAccessChain, {1}).addCImm(getWord(0));
}

void SPIRVInstructionSelector::selectAddressSpaceCast(MachineInstr &MI) {
  unsigned To = getAddressSpace(getType(MI.getOperand(0)));
  unsigned From = getAddressSpace(getType(MI.getOperand(1)));
  if (From == To) {
    rename(MI, COPY);
  } else if (From == AddressSpace::Generic && isPartOfGeneric(To)) {
    rename(MI, OpGenericCastToPtr);
  } else {
    // No instruction links these two, so the address goes through an integer.
    B.setInstrAndDebugLoc(MI);
    Type *Integer = MF->getDataLayout().getIntPtrType(B.getContext());
    auto Address =
        TypedBuilder(B).build(OpConvertPtrToU, Integer).add(MI.getOperand(1));
    replace(MI, OpConvertUToPtr).addUse(Address.getReg(0));
  }
}

/// Adds the memory operand, unless it would say only what is assumed.
static void addMemoryAccess(MachineInstrBuilder MIB, MaybeAlign Assumed,
                            Word Mask = 0) {
  Align Known = MIB->memoperands().front()->getAlign();
  for (const MachineMemOperand *Memory : MIB->memoperands()) {
    Mask |= Memory->isVolatile() ? MemoryAccess::Volatile : 0;
    Mask |= Memory->isNonTemporal() ? MemoryAccess::Nontemporal : 0;
    Known = std::min(Known, Memory->getAlign());
  }
  if (MaybeAlign(Known) != Assumed)
    MIB.addImm(Mask | MemoryAccess::Aligned)
        .addImm(std::min<uint64_t>(Known.value(), 1U << 31));
  else if (Mask)
    MIB.addImm(Mask);
}

/// Gives \p MI a result of the type \p From, and puts \p Opcode between that
/// and its uses.
void SPIRVInstructionSelector::convertResult(MachineInstr &MI, unsigned Opcode,
                                             Type *From) {
  B.setInsertPt(*MI.getParent(), std::next(MI.getIterator()));
  B.setDebugLoc(MI.getDebugLoc());
  MachineOperand &Result = MI.getOperand(0);
  Register Converted = Result.getReg();
  Result.setReg(TypedBuilder(B).createRegister(From));
  B.buildInstr(Opcode).addDef(Converted).addUse(Result.getReg());
}

static bool isPhysical(const Type *Pointer) {
  return getAddressSpace(Pointer) == AddressSpace::Physical;
}

/// Whether the access \p MI is to signed words, as SPIRVSignAtomics.cpp
/// explains. A device address can point to any type.
bool SPIRVInstructionSelector::needsSigns(const MachineInstr &MI) const {
  if (!Env->IsShader || !Env->has(FeatureSignAtomics))
    return false;
  if (isPhysical(getType(MI.getOperand(1))))
    return is_contained({G_ATOMICRMW_MIN, G_ATOMICRMW_MAX}, MI.getOpcode());
  const MachineInstr &Chain = *MRI->getVRegDef(MI.getOperand(1).getReg());
  return Chain.getOpcode() == OpAccessChain && Chain.getOperand(1).isGlobal() &&
         cast<GlobalObject>(Chain.getOperand(1).getGlobal())
             ->hasMetadata(SignedKind);
}

void SPIRVInstructionSelector::signAccess(MachineInstr &MI) {
  Type *Signed = getSignedType(
      B.getContext(), 1, getType(MI.getOperand(0))->getScalarSizeInBits());
  MachineOperand &Address = MI.getOperand(1);
  assert(MRI->hasOneNonDBGUse(Address.getReg()) &&
         "spirv-lower-addresses makes a pointer for each access");
  Info->setType(Address.getReg(),
                getPointerTo(Signed, getAddressSpace(getType(Address))));
  B.setInstrAndDebugLoc(MI);
  for (MachineOperand &Given : MI.uses())
    if (&Given != &Address)
      Given.setReg(
          TypedBuilder(B).build(OpBitcast, Signed).add(Given).getReg(0));
  if (MI.getNumDefs())
    convertResult(MI, OpBitcast, Signed);
}

void SPIRVInstructionSelector::selectLoadStore(MachineInstr &MI) {
  if (MI.memoperands().front()->isAtomic()) {
    selectAtomic(MI);
    return;
  }
  MaybeAlign Assumed =
      getAlignment(getType(MI.getOperand(0)), MF->getDataLayout());
  Word Mask = 0;
  if (Env->IsShader) {
    Word Storage = getStorageClass(getAddressSpace(getType(MI.getOperand(1))));
    bool IsPhysical = Storage == StorageClass::PhysicalStorageBuffer;
    // Barriers order only the accesses that ask for it.
    if (Env->Memory == MemoryModel::Vulkan &&
        (IsPhysical || Storage == StorageClass::Workgroup ||
         Storage == StorageClass::StorageBuffer))
      Mask = MemoryAccess::NonPrivatePointer;
    Assumed = IsPhysical ? MaybeAlign() : MI.memoperands().front()->getAlign();
    if (IsPhysical && MI.getOpcode() == G_LOAD && Env->has(FeatureCopyLoads))
      convertResult(MI, OpCopyObject, getType(MI.getOperand(0)));
    if (needsSigns(MI))
      signAccess(MI);
  }
  addMemoryAccess(MI.getOpcode() == G_LOAD ? rename(MI, OpLoad)
                                           : replace(MI, OpStore, {1, 0}),
                  Assumed, Mask);
}

void SPIRVInstructionSelector::selectCopyMemory(MachineInstr &MI) {
  // A constant length of zero is invalid in SPIR-V.
  if (getIConstantVRegSExtVal(MI.getOperand(2).getReg(), *MRI) == 0)
    return MI.eraseFromParent();
  addMemoryAccess(replace(MI, OpCopyMemorySized, {0, 1, 2}), Align(1));
}

static Scope::Kind getScope(SyncScope::ID ID, const LLVMContext &Context) {
  return StringSwitch<Scope::Kind>(Context.getSyncScopeName(ID).value_or(""))
      .Case("singlethread", Scope::Invocation)
      .Case("subgroup", Scope::Subgroup)
      .Case("workgroup", Scope::Workgroup)
      .Case("device", Scope::Device)
      .Default(Scope::CrossDevice);
}

/// An ordering in LLVM covers all of memory, wherever the atomic itself lies.
static Word getSemantics(AtomicOrdering Ordering) {
  constexpr Word Everywhere =
      MemorySemantics::WorkgroupMemory | MemorySemantics::CrossWorkgroupMemory;
  switch (Ordering) {
  case AtomicOrdering::Acquire:
    return Everywhere | MemorySemantics::Acquire;
  case AtomicOrdering::Release:
    return Everywhere | MemorySemantics::Release;
  case AtomicOrdering::AcquireRelease:
    return Everywhere | MemorySemantics::AcquireRelease;
  case AtomicOrdering::SequentiallyConsistent:
    return Everywhere | MemorySemantics::SequentiallyConsistent;
  default:
    return MemorySemantics::Relaxed;
  }
}

/// Adds a scope, and the semantics of each ordering.
static void addOrderings(MachineInstrBuilder MIB, SyncScope::ID ID,
                         ArrayRef<AtomicOrdering> Orderings) {
  LLVMContext &Context = MIB->getMF()->getFunction().getContext();
  auto Add = [&](Word Value) {
    MIB.addCImm(ConstantInt::get(Type::getInt32Ty(Context), Value));
  };
  MemoryModel::Kind Model = getEnvironment(*MIB->getMF()).Memory;
  bool IsShader = Model != MemoryModel::OpenCL;
  Word Reach = getScope(ID, Context);
  Add(IsShader ? getShaderScope(Reach, Model) : Reach);
  for (AtomicOrdering Ordering : Orderings)
    Add(IsShader ? getShaderSemantics(getSemantics(Ordering), Reach, Model)
                 : getSemantics(Ordering));
}

static unsigned getAtomicOpcode(unsigned Generic) {
  static constexpr std::pair<uint16_t, uint16_t> Opcodes[] = {
      {G_LOAD, OpAtomicLoad},
      {G_STORE, OpAtomicStore},
      {G_ATOMIC_CMPXCHG, OpAtomicCompareExchange},
      {G_ATOMICRMW_XCHG, OpAtomicExchange},
      {G_ATOMICRMW_ADD, OpAtomicIAdd},
      {G_ATOMICRMW_SUB, OpAtomicISub},
      {G_ATOMICRMW_AND, OpAtomicAnd},
      {G_ATOMICRMW_OR, OpAtomicOr},
      {G_ATOMICRMW_XOR, OpAtomicXor},
      {G_ATOMICRMW_MAX, OpAtomicSMax},
      {G_ATOMICRMW_MIN, OpAtomicSMin},
      {G_ATOMICRMW_UMAX, OpAtomicUMax},
      {G_ATOMICRMW_UMIN, OpAtomicUMin},
      {G_ATOMICRMW_FADD, OpAtomicFAddEXT},
      {G_ATOMICRMW_FMIN, OpAtomicFMinEXT},
      {G_ATOMICRMW_FMAX, OpAtomicFMaxEXT}};
  for (auto [From, To] : Opcodes)
    if (From == Generic)
      return To;
  return 0;
}

bool SPIRVInstructionSelector::selectAtomic(MachineInstr &MI) {
  unsigned Opcode = getAtomicOpcode(MI.getOpcode());
  if (!Opcode)
    return false;
  if (needsSigns(MI))
    signAccess(MI);
  // SPIRV-Cross follows a device address only in an access chain.
  if (MachineOperand &Address = MI.getOperand(1);
      Env->has(FeatureChainAtomics) && isPhysical(getType(Address))) {
    B.setInstrAndDebugLoc(MI);
    auto Chain = TypedBuilder(B).build(OpAccessChain, getType(Address));
    Address.setReg(Chain.add(Address).getReg(0));
  }
  // SPIR-V has the new value before the one that it is compared with.
  SmallVector<MachineOperand, 2> Values(reverse(drop_begin(MI.operands(), 2)));
  if (Opcode == OpAtomicStore)
    Values.push_back(MI.getOperand(0));

  const MachineMemOperand &Memory = *MI.memoperands().front();
  SmallVector<AtomicOrdering, 2> Orderings{Memory.getMergedOrdering()};
  if (Opcode == OpAtomicCompareExchange)
    Orderings.push_back(Memory.getFailureOrdering());
  // Vulkan has no total order, so a mere read or write is left with its half.
  bool IsOneWay = Opcode == OpAtomicLoad || Opcode == OpAtomicStore ||
                  Opcode == OpAtomicCompareExchange;
  if (!Env->hasOpenCLMemory() && IsOneWay &&
      Orderings.back() == AtomicOrdering::SequentiallyConsistent)
    Orderings.back() = Opcode == OpAtomicStore ? AtomicOrdering::Release
                                               : AtomicOrdering::Acquire;

  auto Atomic = replace(MI, Opcode, {1});
  addOrderings(Atomic, Memory.getSyncScopeID(), Orderings);
  Atomic.add(Values);
  return true;
}

void SPIRVInstructionSelector::selectFence(MachineInstr &MI) {
  auto Ordering = AtomicOrdering(MI.getOperand(0).getImm());
  SyncScope::ID ID = MI.getOperand(1).getImm();
  if (!Env->hasOpenCLMemory() && ID == SyncScope::SingleThread)
    return MI.eraseFromParent();
  addOrderings(replace(MI, OpMemoryBarrier), ID, Ordering);
}
