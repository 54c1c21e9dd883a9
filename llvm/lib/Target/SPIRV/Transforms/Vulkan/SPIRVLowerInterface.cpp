//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A shader has no parameters and no global memory of its own. This makes each
/// kernel fetch what it needs from where the host puts it. Linear time.
///
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVKernels.h"
#include "Mapping/SPIRVMetadata.h"
#include "Target/SPIRVDiagnostics.h"
#include "Transforms/SPIRVTransforms.h"
#include "Transforms/Vulkan/SPIRVInterface.h"
#include "Transforms/Vulkan/SPIRVRewrite.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// What every device offers.
static constexpr Word MaxPushedBytes = 128;
static constexpr Word MaxUniformBytes = 16384;

static ArgumentBlock createBlock(ModuleInterface &Interface,
                                 WordArray::Kind Where) {
  return ArgumentBlock({Where, Align(4), Interface.getNextArrayIndex()});
}

static bool isLocal(const Argument &Parameter) {
  return Parameter.getType()->isPointerTy() &&
         Parameter.getType()->getPointerAddressSpace() == AddressSpace::Local;
}

static Type *getPassedType(const Argument &Parameter) {
  Type *Pointee = Parameter.getPointeeInMemoryValueType();
  return Pointee ? Pointee : Parameter.getType();
}

static void passLocal(KernelInterface &Interface, Argument &Parameter,
                      Word Id) {
  Module &M = Interface.Shared.M;
  Type *Empty = ArrayType::get(Interface.Prologue.getInt8Ty(), 0);
  auto *Variable = new GlobalVariable(
      M, Empty, /*isConstant=*/false, GlobalValue::InternalLinkage,
      PoisonValue::get(Empty), Parameter.getName(), nullptr,
      GlobalValue::NotThreadLocal, AddressSpace::Local);
  Variable->setAlignment(Parameter.getParamAlign());
  Variable->setMetadata(
      SizeKind, MDNode::get(M.getContext(),
                            ValueAsMetadata::get(getSpecConstant(M, Id, 1))));
  Parameter.replaceAllUsesWith(Variable);
  Interface.reflectArgument(Clspv::ArgumentWorkgroup, Parameter,
                            {Id, /*ElemSize=*/1});
}

static Value *fetch(IRBuilder<> &B, Argument &Parameter,
                    const ArgumentBlock &Block, Word Offset) {
  Type *Ty = Parameter.getType(), *Passed = getPassedType(Parameter);
  if (Passed == Ty && !Ty->isPointerTy())
    return Block.load(B, Ty, Offset);
  if (Passed == Ty)
    return B.CreateAddrSpaceCast(
        Block.load(B, B.getPtrTy(AddressSpace::Global), Offset), Ty);
  AllocaInst *Copy = B.CreateAlloca(Passed);
  Copy->setAlignment(
      std::max({Copy->getAlign(), Parameter.getParamAlign().valueOrOne(),
                Block.Array.WordSize}));
  B.CreateMemCpy(Copy, Copy->getAlign(), Block.getAddress(B, Offset),
                 Block.Array.WordSize,
                 Copy->getDataLayout().getTypeAllocSize(Passed));
  return B.CreateAddrSpaceCast(Copy, Ty);
}

static uint64_t getEnd(ArgumentBlock Block, ArrayRef<Argument *> Parameters,
                       const DataLayout &DL) {
  for (Argument *Parameter : Parameters) {
    if (DL.getTypeAllocSize(getPassedType(*Parameter)) > MaxUniformBytes)
      return UINT64_MAX;
    Block.allocate(getPassedType(*Parameter), DL);
  }
  return Block.size();
}

/// They go in the push constants if they all fit, and else in a buffer.
static void passValues(KernelInterface &Interface,
                       ArrayRef<Argument *> Parameters) {
  Module &M = Interface.Shared.M;
  const DataLayout &DL = M.getDataLayout();
  bool IsPushed = Parameters.empty() ||
                  getEnd(Interface.Pushed, Parameters, DL) <= MaxPushedBytes;
  ArgumentBlock Uniform = createBlock(Interface.Shared, WordArray::Uniform);
  if (getEnd(Uniform, Parameters, DL) > MaxUniformBytes)
    return reportError(Interface.Kernel,
                       "the arguments are larger than Vulkan's limit of " +
                           Twine(MaxUniformBytes) + " bytes");
  ArgumentBlock &Block = IsPushed ? Interface.Pushed : Uniform;
  Word Set = Interface.Shared.ArgumentSet, Binding = Interface.NumBindings;

  for (Argument *Parameter : Parameters) {
    Type *Passed = getPassedType(*Parameter);
    Word Offset = Block.allocate(Passed, DL),
         Size = DL.getTypeAllocSize(Passed);
    bool IsPointer = Parameter->getType() == Passed && Passed->isPointerTy();
    if (IsPushed)
      Interface.reflectArgument(IsPointer ? Clspv::ArgumentPointerPushConstant
                                          : Clspv::ArgumentPodPushConstant,
                                *Parameter, {Offset, Size});
    else
      Interface.reflectArgument(IsPointer ? Clspv::ArgumentPointerUniform
                                          : Clspv::ArgumentPodUniform,
                                *Parameter, {Set, Binding, Offset, Size});
    if (!Parameter->use_empty())
      Parameter->replaceAllUsesWith(
          fetch(Interface.Prologue, *Parameter, Block, Offset));
  }
  if (!IsPushed)
    bind(*Uniform.Array.create(M, Uniform.size()), Set, Binding);
}

static MDNode *reflectKernel(ModuleInterface &Interface, Function &Kernel) {
  SmallVector<Word, 8> Size =
      readIntegers(Kernel.getMetadata("reqd_work_group_size"), 3);
  std::string Attributes;
  if (!Size.empty())
    Attributes = formatv("__attribute__((reqd_work_group_size({0},{1},{2})))",
                         Size[0], Size[1], Size[2]);
  Word Flags = Interface.UsesPrintf;
  MDNode *Node =
      Interface.reflect(Clspv::Kernel, ValueAsMetadata::get(&Kernel),
                        Kernel.getName(), Kernel.arg_size(), Flags, Attributes);
  if (!Size.empty())
    Interface.reflect(Clspv::PropertyRequiredWorkgroupSize, Node, Size[0],
                      Size[1], Size[2]);
  return Node;
}

static void dropParameters(Function &Kernel) {
  Function *Bare = Function::Create(
      FunctionType::get(Kernel.getReturnType(), /*isVarArg=*/false),
      Kernel.getLinkage());
  Kernel.getParent()->getFunctionList().insert(Kernel.getIterator(), Bare);
  Bare->setCallingConv(Kernel.getCallingConv());
  Bare->setSubprogram(Kernel.getSubprogram());
  Bare->splice(Bare->end(), &Kernel);
  Bare->takeName(&Kernel);
  for (Argument &Parameter : Kernel.args())
    Parameter.replaceAllUsesWith(PoisonValue::get(Parameter.getType()));
  Kernel.replaceAllUsesWith(Bare);
  Kernel.eraseFromParent();
}

static void lowerKernel(ModuleInterface &Shared, Function &Kernel) {
  if (Kernel.getMetadata("intel_reqd_sub_group_size"))
    return reportError(
        Kernel, "a Vulkan module cannot require a sub-group size, as "
                "intel_reqd_sub_group_size and CUDA's warp functions do");

  // A block of its own, as the one that follows may be split.
  BasicBlock *Body = &Kernel.front();
  IRBuilder<> B(BasicBlock::Create(Kernel.getContext(), "", &Kernel, Body));
  B.SetInsertPoint(B.CreateBr(Body));
  for (Instruction &I : make_early_inc_range(*Body))
    if (isa<AllocaInst>(I))
      I.moveBefore(B.GetInsertPoint());

  KernelInterface Interface{Shared, Kernel, reflectKernel(Shared, Kernel),
                            createBlock(Shared, WordArray::PushConstant), B};
  for (GlobalVariable *Buffer : Shared.Buffers) {
    Type *Ty = Buffer->getValueType();
    B.CreateStore(
        Interface.Pushed.load(
            B, Ty, Interface.Pushed.allocate(Ty, Kernel.getDataLayout())),
        Buffer);
  }
  lowerImages(Interface);

  SmallVector<Argument *> Values;
  Word NextId = SpecId::FirstLocal;
  for (Argument &Parameter : Kernel.args()) {
    if (isLocal(Parameter))
      passLocal(Interface, Parameter, NextId++);
    else if (!holdsHandle(Parameter.getType()))
      Values.push_back(&Parameter);
  }
  passValues(Interface, Values);
  if (Interface.Pushed.size())
    Interface.Pushed.Array.create(Shared.M, Interface.Pushed.size());
  if (!hasFailed(Shared.M))
    dropParameters(Kernel);
}

void SPIRV::lowerInterface(Module &M, const Environment &) {
  ModuleInterface Interface(M);
  lowerPrintf(Interface);
  // Variables are about to be replaced by instructions.
  convertUsersOfConstantsToInstructions(
      to_vector_of<Constant *>(make_pointer_range(M.globals())));
  lowerWorkItems(Interface);
  placeVariables(Interface);
  Interface.ArgumentSet =
      !findInstructionCalls(M, [](const InstructionInfo &Info) {
         return Info.Opcode == Op::ConstantSampler;
       }).empty();
  for (Function &Kernel : make_early_inc_range(M))
    if (isKernel(Kernel) && !hasFailed(M))
      lowerKernel(Interface, Kernel);
}
