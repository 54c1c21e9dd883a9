//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The passes over IR, in the order in which they run. They do only what
/// machine IR cannot: see the whole module, add blocks, or read what
/// translation drops.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SPIRVTRANSFORMS_H
#define LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SPIRVTRANSFORMS_H

namespace llvm {

class Function;
class IntrinsicInst;
class MemIntrinsic;
class Module;
class Value;
} // namespace llvm

namespace llvm::SPIRV {

struct Environment;

void lowerConstructors(Module &M, const Environment &Env);
void numberBlocks(Module &M, const Environment &Env);
void lowerSymbols(Module &M, const Environment &Env);
void keepAnnotations(Module &M, const Environment &Env);
void lowerVariableArrays(Module &M, const Environment &Env);
void requireWarps(Module &M, const Environment &Env);
void passSharedMemory(Module &M, const Environment &Env);
void exposeVariables(Module &M, const Environment &Env);
void lowerPTXTraps(Module &M, const Environment &Env);
void inferAddressSpaces(Module &M, const Environment &Env);
void translateFormats(Module &M, const Environment &Env);
void lowerBuiltins(Module &M, const Environment &Env);
void checkModule(Module &M, const Environment &Env);
void copyKernelArguments(Module &M, const Environment &Env);
void orderGlobals(Module &M, const Environment &Env);
void chooseAddressing(Module &M, const Environment &Env);
void fixInterface(Module &M, const Environment &Env);
void markConvergent(Module &M, const Environment &Env);

void checkFunction(Function &F, const Environment &Env);
void hoistAllocas(Function &F);
void copyLargeAggregates(Function &F);
void lowerTraps(Function &F);
void lowerIntrinsics(Function &F, const Environment &Env);
void resolveAtomicAddresses(Function &F);
void expandBFloat(Function &F);
void prepareWideIntegers(Function &F);
void prepareValues(Function &F);
void reduceCycles(Function &F);
void limitSwitches(Function &F);
void structurize(Function &F);
void prepareControlFlow(Function &F);

// For Vulkan, these take the place of some of the above.
void lowerAtomics(Module &M, const Environment &Env);
void pruneModule(Module &M, const Environment &Env);
void prepareCalls(Module &M, const Environment &Env);
void lowerMath(Module &M, const Environment &Env);
void lowerGroups(Module &M, const Environment &Env);
void lowerInterface(Module &M, const Environment &Env);
void expandCopies(Function &F);
void resolvePointers(Module &M, const Environment &Env);
void checkInstructions(Function &F);
void guardLoads(Function &F);
void guardDivisions(Function &F);

// The parts of lowerIntrinsics.

/// Leaves nothing of \p Call but, at most, a memcpy.
void lowerMemoryIntrinsic(MemIntrinsic &Call);
/// Each builds the equal of \p Call, or returns null if it knows none.
Value *rewriteArithmeticIntrinsic(IntrinsicInst &Call);
Value *rewriteVectorIntrinsic(IntrinsicInst &Call);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TRANSFORMS_SPIRVTRANSFORMS_H
