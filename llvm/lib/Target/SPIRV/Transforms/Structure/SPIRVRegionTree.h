//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Says where each block of a reducible graph belongs in structured code. This
/// is the dominator tree, except that what comes after a loop hangs on the loop
/// as a whole, not on the block that leaves it.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_STRUCTURE_SPIRVREGIONTREE_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_STRUCTURE_SPIRVREGIONTREE_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/Analysis/LoopInfo.h"

namespace llvm::SPIRV {

/// A block, with all that hangs on it.
struct Region {
  BasicBlock *Block = nullptr;
  /// The position in reverse post-order.
  unsigned Order = 0;
  /// The number of blocks.
  unsigned Size = 1;
  /// The innermost loop whose construct holds the block.
  const Loop *Home = nullptr;
  /// The block whose branch has this one as an arm, if only it leads here.
  const Region *ArmOf = nullptr;
  /// The regions that follow when the arms have met again, in order.
  SmallVector<Region *, 1> Joins;

  // The rest is for the header of a loop.

  /// The regions that follow the loop, in order.
  SmallVector<Region *, 1> Sequels;
  /// The block that can be the continue target, if any. It hangs on nothing.
  Region *Latch = nullptr;
  MDNode *LoopHints = nullptr;
  bool IsConvergentLoop = false;

  bool isLoopHeader() const { return Home && Home->getHeader() == Block; }
};

class RegionTree {
public:
  RegionTree(Function &F, const DominatorTree &Dominators);

  Region &operator[](const BasicBlock *Block) { return *RegionOf[Block]; }
  size_t size() const { return Regions.size(); }

private:
  void describeLoop(const Loop &L);
  void keepExitsInside(const Loop &L);
  void attach(Region &Child);

  const DominatorTree &Dominators;
  LoopInfo Loops;
  std::vector<Region> Regions;
  DenseMap<const BasicBlock *, Region *> RegionOf;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_STRUCTURE_SPIRVREGIONTREE_H
