//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVShader.h"
#include "Mapping/SPIRVMetadata.h"
#include "Target/SPIRVDiagnostics.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::SPIRV;

std::optional<WordArray> WordArray::find(unsigned AddrSpace) {
  if (AddrSpace < AddressSpace::FirstArray)
    return std::nullopt;
  unsigned Bits = AddrSpace - AddressSpace::FirstArray;
  return WordArray{Kind(Bits & 7), Align(1U << (Bits >> 3 & 3)), Bits >> 7,
                   1U << (Bits >> 5 & 3)};
}

unsigned WordArray::getAddressSpace() const {
  assert(Log2(WordSize) < 4 && "the size of a word has two bits");
  return AddressSpace::FirstArray +
         (Where | Log2(WordSize) << 3 | Log2_32(Lanes) << 5 | Index << 7);
}

/// With 64 bits, the index follows the tag, so that the addresses of any two
/// objects differ. With 32, objects that can be compared share an array.
uint64_t WordArray::getStart(const DataLayout &DL) const {
  if (isBlock())
    return 0;
  if (DL.getPointerSizeInBits() == 32)
    return uint64_t(Where == Workgroup ? 0xE : 0xF) << getTagShift(DL);
  return uint64_t(Where == Workgroup ? 0x50 : 0x40) << getTagShift(DL) |
         uint64_t(Index) << 32;
}

static std::string getName(const WordArray &Array) {
  constexpr StringLiteral Kinds[] = {"private", "local",  "push",
                                     "uniform", "buffer", "pushed"};
  return ("spirv." + Kinds[Array.Where] + "." + Twine(Array.Index)).str();
}

GlobalVariable *WordArray::create(Module &M, uint64_t Bytes) const {
  if (Index > Limit::GlobalVariables)
    reportError(M, "the module has more than SPIR-V's limit of " +
                       Twine(Limit::GlobalVariables) + " variables");
  Type *Ty = Type::getIntNTy(M.getContext(), 8 * WordSize.value());
  if (Lanes > 1)
    Ty = FixedVectorType::get(Ty, Lanes);
  Ty = ArrayType::get(Ty, divideCeil(Bytes, getElementSize().value()));
  return new GlobalVariable(M, Ty, isBlock() && Where != Storage,
                            GlobalValue::InternalLinkage, PoisonValue::get(Ty),
                            getName(*this), nullptr,
                            GlobalValue::NotThreadLocal, getAddressSpace());
}

GlobalVariable *WordArray::getVariable(const Module &M) const {
  return const_cast<GlobalVariable *>(M.getNamedGlobal(getName(*this)));
}

static std::string getSpecName(Word Id) { return "spirv.spec." + utostr(Id); }

GlobalVariable *SPIRV::findSpecConstant(const Module &M, Word Id) {
  return const_cast<GlobalVariable *>(M.getNamedGlobal(getSpecName(Id)));
}

GlobalVariable *SPIRV::getSpecConstant(Module &M, Word Id, Word Default) {
  if (GlobalVariable *Known = findSpecConstant(M, Id))
    return Known;
  IntegerType *Ty = Type::getInt32Ty(M.getContext());
  auto *Variable = new GlobalVariable(
      M, Ty, /*isConstant=*/true, GlobalValue::InternalLinkage,
      ConstantInt::get(Ty, Default), getSpecName(Id), nullptr,
      GlobalValue::NotThreadLocal, AddressSpace::Specialization,
      /*isExternallyInitialized=*/true);
  addDecoration(*Variable, Decoration::SpecId, Id);
  return Variable;
}

Word SPIRV::getShaderScope(Word Given, MemoryModel::Kind Model) {
  if (Given != Scope::Device && Given != Scope::CrossDevice)
    return Given;
  // In Vulkan's model, a queue family is as far as a device need offer.
  return Model == MemoryModel::Vulkan ? Scope::QueueFamily : Scope::Device;
}

Word SPIRV::getShaderSemantics(Word Given, Word Reach,
                               MemoryModel::Kind Model) {
  using namespace MemorySemantics;
  Word Memory = Given & (WorkgroupMemory | UniformMemory | ImageMemory);
  if (Given & CrossWorkgroupMemory)
    Memory |= UniformMemory;
  bool Acquires = Given & (Acquire | AcquireRelease | SequentiallyConsistent);
  bool Releases = Given & (Release | AcquireRelease | SequentiallyConsistent);
  if (!Memory || Reach == Scope::Invocation || !(Acquires || Releases))
    return Relaxed;
  if (Model == MemoryModel::Vulkan)
    Memory |= (Acquires ? MakeVisible : 0) | (Releases ? MakeAvailable : 0);
  return Memory | (!Releases ? Acquire : !Acquires ? Release : AcquireRelease);
}
