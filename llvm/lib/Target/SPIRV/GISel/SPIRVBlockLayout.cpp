//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Gives the blocks the form that SPIR-V demands: each comes after those that
/// dominate it and ends in a terminator. Constructs and loop hints become merge
/// instructions here, as no later pass changes the graph. Linear in the number
/// of blocks.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVMetadata.h"
#include "Target/SPIRVMarks.h"
#include "Target/SPIRVPasses.h"
#include "Target/SPIRVSubtarget.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachineLoopInfo.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void terminate(MachineBasicBlock &MBB) {
  // The structuriser may have put a return behind it.
  if (!MBB.empty() && MBB.front().getOpcode() == OpKill && MBB.succ_empty())
    MBB.erase(std::next(MBB.begin()), MBB.end());
  bool HasTerminator = !MBB.empty() && MBB.back().isTerminator();
  if (HasTerminator && MBB.back().getOpcode() != G_BRCOND)
    return;
  MachineIRBuilder B(MBB, MBB.end());
  if (MBB.succ_empty())
    B.buildInstr(OpUnreachable);
  else
    B.buildBr(*MBB.getNextNode());
}

static void sortBlocks(MachineFunction &MF) {
  ReversePostOrderTraversal<MachineFunction *> Order(&MF);
  for (MachineBasicBlock *MBB : Order)
    MF.splice(MF.end(), MBB);

  // What is left in front is unreachable.
  while (&MF.front() != *Order.begin()) {
    MachineBasicBlock &Dead = MF.front();
    while (!Dead.succ_empty()) {
      (*Dead.succ_begin())->removePHIsIncomingValuesForPredecessor(Dead);
      Dead.removeSuccessor(Dead.succ_begin());
    }
    for (MachineBasicBlock *Predecessor : to_vector(Dead.predecessors()))
      Predecessor->removeSuccessor(&Dead);
    Dead.eraseFromParent();
  }
}

template <typename Name>
static MDNode *getBranchMetadata(const MachineBasicBlock &MBB, Name Kind) {
  const BasicBlock *Block = MBB.getBasicBlock();
  return Block ? Block->getTerminator()->getMetadata(Kind) : nullptr;
}

/// The loop control mask with its parameters, or nothing if there is no hint.
static SmallVector<Word, 2> getLoopControl(const MachineBasicBlock &MBB,
                                           const Environment &Env) {
  MDNode *Hints = getBranchMetadata(MBB, LLVMContext::MD_loop);
  if (!Hints || !Hints->getNumOperands() || Hints->getOperand(0) != Hints)
    return {};
  if (findOptionMDForLoopID(Hints, "llvm.loop.unroll.disable"))
    return {LoopControl::DontUnroll};
  if (findOptionMDForLoopID(Hints, "llvm.loop.unroll.enable") ||
      findOptionMDForLoopID(Hints, "llvm.loop.unroll.full"))
    return {LoopControl::Unroll};

  MDNode *Option = findOptionMDForLoopID(Hints, "llvm.loop.unroll.count");
  if (!Option || Option->getNumOperands() != 2)
    return {};
  auto *Count = mdconst::dyn_extract<ConstantInt>(Option->getOperand(1));
  if (!Count || Count->getLimitedValue() <= 1)
    return {LoopControl::DontUnroll};
  if (!Env.isAtLeast(1, 4))
    return {LoopControl::Unroll};
  return {LoopControl::PartialCount, Word(Count->getLimitedValue(UINT32_MAX))};
}

/// HLSL's [branch] and [flatten].
static Word getSelectionControl(const MachineBasicBlock &MBB) {
  SmallVector<Word, 8> Hint =
      readIntegers(getBranchMetadata(MBB, BranchHintKind), 1);
  return Hint.empty()   ? SelectionControl::None
         : Hint[0] == 1 ? SelectionControl::DontFlatten
         : Hint[0] == 2 ? SelectionControl::Flatten
                        : SelectionControl::None;
}

static void addLoopMerge(MachineBasicBlock &Header, MachineBasicBlock *Merge,
                         MachineBasicBlock *Continue, ArrayRef<Word> Control) {
  auto MIB = MachineIRBuilder(Header, Header.getFirstTerminator())
                 .buildInstr(OpLoopMerge)
                 .addMBB(Merge)
                 .addMBB(Continue);
  if (Control.empty())
    MIB.addImm(LoopControl::None);
  for (Word Operand : Control)
    MIB.addImm(Operand);
}

static void declareConstructs(MachineFunction &MF, const Environment &Env) {
  DenseMap<const MDNode *, MachineBasicBlock *> Merges, Continues;
  for (MachineBasicBlock &MBB : MF) {
    Merges[getBranchMetadata(MBB, MergeKind)] = &MBB;
    Continues[getBranchMetadata(MBB, ContinueKind)] = &MBB;
  }
  for (MachineBasicBlock &MBB : MF) {
    const MDNode *Construct = getBranchMetadata(MBB, HeaderKind);
    if (!Construct)
      continue;
    if (MachineBasicBlock *Continue = Continues.lookup(Construct))
      addLoopMerge(MBB, Merges[Construct], Continue, getLoopControl(MBB, Env));
    else
      MachineIRBuilder(MBB, MBB.getFirstTerminator())
          .buildInstr(OpSelectionMerge)
          .addMBB(Merges[Construct])
          .addImm(getSelectionControl(MBB));
  }
}

static void addLoopHints(MachineFunction &MF, const Environment &Env) {
  if (all_of(MF, [&](auto &MBB) { return getLoopControl(MBB, Env).empty(); }))
    return;

  MachineDominatorTree Dominators(MF);
  MachineLoopInfo Loops(Dominators);
  SmallPtrSet<MachineBasicBlock *, 8> Merges;
  // A block merges one loop at most, and an inner loop has fewer to choose
  // from.
  auto Preorder = Loops.getLoopsInPreorder();
  for (MachineLoop *Loop : reverse(Preorder)) {
    MachineBasicBlock *Header = Loop->getHeader();
    SmallVector<MachineBasicBlock *> Latches, Exits;
    Loop->getLoopLatches(Latches);
    Loop->getExitBlocks(Exits);
    auto *Latch = find_if(Latches, [&](MachineBasicBlock *Candidate) {
      return !getLoopControl(*Candidate, Env).empty();
    });
    auto *Exit = find_if(Exits, [&](MachineBasicBlock *Candidate) {
      return !Merges.contains(Candidate);
    });
    if (Latch == Latches.end() || Exit == Exits.end() ||
        Header->back().getOpcode() != G_BR)
      continue;
    Merges.insert(*Exit);
    addLoopMerge(*Header, *Exit, *Latch, getLoopControl(**Latch, Env));
  }
}

void SPIRV::layOutBlocks(MachineFunction &MF) {
  for (MachineBasicBlock &MBB : MF)
    terminate(MBB);
  if (MF.size() == 1)
    return;
  const Environment &Env = getEnvironment(MF);
  // The structuriser has put each construct's blocks together, and in order.
  if (Env.IsStructured)
    return declareConstructs(MF, Env);
  sortBlocks(MF);
  addLoopHints(MF, Env);
}
