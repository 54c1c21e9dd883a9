//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Transforms/Structure/SPIRVRegionTree.h"
#include "Transforms/Structure/SPIRVConvergence.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace llvm::SPIRV;

RegionTree::RegionTree(Function &F, const DominatorTree &Dominators)
    : Dominators(Dominators), Loops(Dominators), Regions(F.size()) {
  for (auto [Order, Block] :
       enumerate(ReversePostOrderTraversal<Function *>(&F))) {
    Region &R = *(RegionOf[Block] = &Regions[Order]);
    R.Block = Block;
    R.Order = Order;
    R.Home = Loops.getLoopFor(Block);
  }
  // Outer loops first, so that their latches are known.
  for (const Loop *L : Loops.getLoopsInPreorder()) {
    describeLoop(*L);
    keepExitsInside(*L);
  }
  for (Region &R : reverse(drop_begin(Regions)))
    attach(R);
  for (Region &R : Regions) {
    std::reverse(R.Joins.begin(), R.Joins.end());
    std::reverse(R.Sequels.begin(), R.Sequels.end());
  }
}

void RegionTree::describeLoop(const Loop &L) {
  Region &Header = (*this)[L.getHeader()];
  Header.LoopHints = L.getLoopID();
  Header.IsConvergentLoop = any_of(
      L.blocks(), [](const BasicBlock *Block) { return isConvergent(*Block); });

  // A continue target may only repeat its loop or leave it.
  BasicBlock *Latch = L.getLoopLatch();
  auto RepeatsOrLeaves = [&](BasicBlock *To) {
    return To == Header.Block || !L.contains(To);
  };
  if (Latch && Latch != Header.Block && Loops.getLoopFor(Latch) == &L &&
      isa<BranchInst>(Latch->getTerminator()) &&
      all_of(successors(Latch), RepeatsOrLeaves))
    Header.Latch = &(*this)[Latch];
}

/// The block of "if (...) { ...; break; }" is not part of the cycle. It stays
/// in the loop all the same, as it would need a guard after it.
void RegionTree::keepExitsInside(const Loop &L) {
  // The loop's own exit is that of its latch, or else its first.
  BasicBlock *Own = L.getLoopLatch();
  if (!Own || !L.isLoopExiting(Own)) {
    auto Blocks = L.blocks();
    const auto *First = find_if(
        Blocks, [&](BasicBlock *Block) { return L.isLoopExiting(Block); });
    Own = First == Blocks.end() ? nullptr : *First;
  }

  for (BasicBlock *From : L.blocks()) {
    if (From == Own || Loops.getLoopFor(From) != &L)
      continue;
    for (const DomTreeNode *Child : Dominators.getNode(From)->children()) {
      Region &Exit = (*this)[Child->getBlock()];
      BasicBlock *Next = Exit.Block->getSingleSuccessor();
      bool IsLatch = Exit.Home && Next == Exit.Home->getHeader();
      if (!L.contains(Exit.Block) && Child->isLeaf() && !IsLatch &&
          (Next || succ_empty(Exit.Block)) &&
          Exit.Block->getUniquePredecessor() && !isConvergent(*Exit.Block))
        Exit.Home = &L;
    }
  }
}

void RegionTree::attach(Region &Child) {
  // A loop as a whole belongs to the one around it.
  const Loop *Level =
      Child.isLoopHeader() ? Child.Home->getParentLoop() : Child.Home;
  if (Level && (*this)[Level->getHeader()].Latch == &Child)
    return;

  Region *Parent =
      &(*this)[Dominators.getNode(Child.Block)->getIDom()->getBlock()];
  auto IsParentOrBackEdge = [&](BasicBlock *From) {
    return From == Parent->Block || (*this)[From].Order >= Child.Order;
  };
  if (const Loop *Left = Parent->Home; Left != Level) {
    while (Left->getParentLoop() != Level)
      Left = Left->getParentLoop();
    Parent = &(*this)[Left->getHeader()];
    Parent->Sequels.push_back(&Child);
  } else if (all_of(predecessors(Child.Block), IsParentOrBackEdge)) {
    Child.ArmOf = Parent;
  } else {
    Parent->Joins.push_back(&Child);
  }
  Parent->Size += Child.Size;
}
