//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emit/SPIRVShaderInterface.h"
#include "MCTargetDesc/SPIRVMCTargetDesc.h"
#include "Mapping/SPIRVInstructionCall.h"
#include "Mapping/SPIRVMetadata.h"
#include "Mapping/SPIRVResource.h"
#include "Mapping/SPIRVShader.h"
#include "Target/SPIRVMarks.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {

struct ShaderEmitter {
  LLVMContext &Context;
  ModuleBuilder &Builder;
  TypeTable &Types;
  SymbolTable &Symbols;
  IntegerType *Int = Type::getInt32Ty(Context);
  DenseMap<const Metadata *, Id> Reflected{0};

  Id getInteger(Word Value) {
    return Types.getInteger(ConstantInt::get(Int, Value));
  }
  Id declareType(unsigned Opcode, Words Operands);
  Id declareBlock(const Words &Members, Word Stride);
  Id getLength(const MDNode &Extents, uint64_t Fixed, Align WordSize);
  Id getArrayType(const GlobalVariable &Variable, WordArray Array);
  Id declareResources(const GlobalVariable &Variable, const Resource &Bound,
                      Id Element);
  Id getWords(const Constant &Value, Id Ty);
  void emitVariable(const GlobalVariable &Variable);
  void emitWorkgroupSize(const Module &M, Id Result);
  Id reflect(const Metadata *Operand);
};

} // namespace

/// A type that is not shared, as it has a layout or a length of its own.
Id ShaderEmitter::declareType(unsigned Opcode, Words Operands) {
  Operands.insert(Operands.begin(), Builder.createId());
  Builder.emit(Section::Globals, Opcode, Operands);
  return Operands.front();
}

Id ShaderEmitter::declareBlock(const Words &Members, Word Stride) {
  Id Block = declareType(OpTypeStruct, Members);
  Builder.decorate(Block, Decoration::Block);
  for (Word Index : seq<Word>(Members.size()))
    Builder.emit(Section::Annotations, OpMemberDecorate,
                 {Block, Index, Decoration::Offset, Index * Stride});
  return Block;
}

Id ShaderEmitter::getLength(const MDNode &Extents, uint64_t Fixed,
                            Align WordSize) {
  auto Compute = [&](Word Opcode, Id Left, Id Right) {
    return Builder.intern(OpSpecConstantOp, Types.get(Int),
                          {Opcode, Left, Right});
  };
  Word Alignment =
      mdconst::extract<ConstantInt>(Extents.getOperand(0))->getZExtValue();
  Id Bytes = getInteger(Fixed);
  for (const MDOperand &Extent : drop_begin(Extents.operands())) {
    Id Size = Symbols.getId(*mdconst::extract<GlobalVariable>(Extent));
    Size = Compute(Op::IAdd, Size, getInteger(Alignment - 1));
    Size = Compute(Op::BitwiseAnd, Size, getInteger(-Alignment));
    Bytes = Compute(Op::IAdd, Bytes, Size);
  }
  return Compute(Op::UDiv, Bytes, getInteger(WordSize.value()));
}

Id ShaderEmitter::getArrayType(const GlobalVariable &Variable,
                               WordArray Array) {
  Type *Ty = Variable.getValueType();
  uint64_t Count = getNumParts(Ty);
  if (Variable.hasMetadata(SignedKind))
    Ty = ArrayType::get(getSignedType(Context, 1, 8 * Array.WordSize.value()),
                        Count);
  Id Element = Types.get(getPart(Ty, 0));
  if (const MDNode *Extents = Variable.getMetadata(ExtentsKind))
    return declareType(
        OpTypeArray,
        {Element,
         getLength(*Extents, Count * Array.WordSize.value(), Array.WordSize)});
  if (!Array.isBlock())
    return Types.get(Ty);

  // HLSL could not have an array of words there.
  Word Stride = Array.getElementSize().value();
  if (Array.Where == WordArray::PushConstant)
    return declareBlock(Words(Count, Element), Stride);
  Id Member = Array.Where == WordArray::Storage
                  ? declareType(OpTypeRuntimeArray, {Element})
                  : declareType(OpTypeArray, {Element, getInteger(Count)});
  Builder.decorate(Member, Decoration::ArrayStride, Stride);
  return declareBlock({Member}, 0);
}

/// The type of an array of resources, and the capabilities for its indices.
Id ShaderEmitter::declareResources(const GlobalVariable &Variable,
                                   const Resource &Bound, Id Element) {
  using namespace Capability;
  static constexpr Kind Needs[][2] = {
      {StorageBufferArrayDynamicIndexing, StorageBufferArrayNonUniformIndexing},
      {UniformBufferArrayDynamicIndexing, UniformBufferArrayNonUniformIndexing},
      {StorageTexelBufferArrayDynamicIndexing,
       StorageTexelBufferArrayNonUniformIndexing},
      {UniformTexelBufferArrayDynamicIndexing,
       UniformTexelBufferArrayNonUniformIndexing}};
  for (Kind Needed : ArrayRef(Needs[2 * Bound.isImage() + Bound.isUniform()])
                         .take_front(Bound.Indexed))
    Builder.require(Needed);
  Symbols[Variable].ElementPointer =
      declareType(OpTypePointer, {Bound.getStorageClass(), Element});
  if (Bound.Count)
    return declareType(OpTypeArray, {Element, getInteger(Bound.Count)});
  Builder.require(RuntimeDescriptorArray);
  return declareType(OpTypeRuntimeArray, {Element});
}

/// The initial value of an array of words, whose type is \p Ty.
Id ShaderEmitter::getWords(const Constant &Value, Id Ty) {
  if (Value.isNullValue())
    return Builder.intern(OpConstantNull, Ty);
  Words Parts;
  for (unsigned Index : seq<unsigned>(getNumParts(Value.getType())))
    Parts.push_back(
        Types.getInteger(cast<ConstantInt>(Value.getAggregateElement(Index))));
  return Builder.intern(OpConstantComposite, Ty, Parts);
}

void ShaderEmitter::emitVariable(const GlobalVariable &Variable) {
  Id Result = Symbols.getId(Variable);
  if (Variable.getName() == WorkgroupSizeName)
    return emitWorkgroupSize(*Variable.getParent(), Result);
  unsigned AddrSpace = Variable.getAddressSpace();
  Word Storage = getStorageClass(AddrSpace);
  std::optional<Resource> Bound = Resource::find(Variable);
  if (AddrSpace == AddressSpace::Specialization) {
    Word Default = Variable.getInitializer()->getUniqueInteger().getZExtValue();
    Builder.emit(Section::Globals, OpSpecConstant,
                 {Types.get(Int), Result, Default});
  } else if (std::optional<WordArray> Array = WordArray::find(AddrSpace)) {
    Id Ty = getArrayType(Variable, *Array);
    if (Bound && Bound->isArray())
      Ty = declareResources(Variable, *Bound, Ty);
    Words Operands{declareType(OpTypePointer, {Storage, Ty}), Result, Storage};
    if (!isa<UndefValue>(Variable.getInitializer()))
      Operands.push_back(getWords(*Variable.getInitializer(), Ty));
    Builder.emit(Section::Globals, OpVariable, Operands);
  } else if (Bound && Bound->isArray()) {
    Id Ty =
        declareResources(Variable, *Bound, Types.get(Variable.getValueType()));
    Builder.emit(Section::Globals, OpVariable,
                 {declareType(OpTypePointer, {Storage, Ty}), Result, Storage});
  } else {
    Type *Pointer = getPointerTo(Variable.getValueType(), AddrSpace);
    Builder.emit(Section::Globals, OpVariable,
                 {Types.get(Pointer), Result, Storage});
  }
  Builder.name(Result, Bound ? Bound->Name : Variable.getName());
  Builder.decorate(Result, Variable.getMetadata(DecorationsKind), Variable);
  if (const EnumerantInfo *BuiltIn = getBuiltIn(Variable))
    Builder.decorate(Result, Decoration::BuiltIn, BuiltIn->Value);
}

/// Unlike LocalSizeId, this needs no feature of Vulkan 1.3.
void ShaderEmitter::emitWorkgroupSize(const Module &M, Id Result) {
  Words Sizes{Types.get(FixedVectorType::get(Int, 3)), Result};
  for (Word Dimension : seq(3))
    Sizes.push_back(
        Symbols.getId(*findSpecConstant(M, SpecId::WorkgroupSize + Dimension)));
  Builder.emit(Section::Globals, OpSpecConstantComposite, Sizes);
  Builder.decorate(Result, Decoration::BuiltIn, BuiltIn::WorkgroupSize);
}

Id ShaderEmitter::reflect(const Metadata *Operand) {
  if (auto *Number = mdconst::dyn_extract<ConstantInt>(Operand))
    return Types.getInteger(Number);
  if (auto *Kernel = mdconst::dyn_extract<Function>(Operand))
    return Symbols.getId(*Kernel);
  if (Id Known = Reflected.lookup(Operand))
    return Known;

  Id Result = Reflected[Operand] = Builder.createId();
  if (const auto *Text = dyn_cast<MDString>(Operand)) {
    Builder.emit(Section::Sources, OpString,
                 withString(Result, Text->getString()));
    return Result;
  }
  ArrayRef<MDOperand> Parts = cast<MDNode>(Operand)->operands();
  Words Operands{
      Types.get(Type::getVoidTy(Context)), Result, Builder.getImport(ClspvName),
      Word(mdconst::extract<ConstantInt>(Parts.front())->getZExtValue())};
  for (const MDOperand &Part : Parts.drop_front())
    Operands.push_back(reflect(Part));
  Builder.emit(Section::Definitions, OpExtInst, Operands);
  return Result;
}

void SPIRV::emitShaderVariable(const GlobalVariable &Variable,
                               ModuleBuilder &Builder, TypeTable &Types,
                               SymbolTable &Symbols) {
  ShaderEmitter{Variable.getContext(), Builder, Types, Symbols}.emitVariable(
      Variable);
}

void SPIRV::finishShader(const Module &M, ModuleBuilder &Builder,
                         TypeTable &Types, SymbolTable &Symbols) {
  ShaderEmitter Emitter{M.getContext(), Builder, Types, Symbols};
  Builder.Owner = nullptr;
  Symbols.getId(*M.getNamedGlobal(WorkgroupSizeName));
  for (const MDNode *Instruction :
       M.getNamedMetadata(ReflectionName)->operands())
    Emitter.reflect(Instruction);
}
