//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVMetadata.h"
#include "Binary/SPIRVOperandReader.h"
#include "Mapping/SPIRVInstructionCall.h"
#include "Target/SPIRVDiagnostics.h"
#include "Target/SPIRVEnvironment.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

SmallVector<Word, 8> SPIRV::readEnumerant(OperandKind Kind,
                                          ArrayRef<MDOperand> Operands) {
  SmallVector<Word, 8> Words;
  OperandCursor Cursor(OperandInfo{Kind, Quantifier::One});
  for (const MDOperand &Operand : Operands) {
    if (Cursor.atEnd())
      return {};
    Kind = Cursor.next();
    if (const auto *Text = dyn_cast_or_null<MDString>(Operand);
        Text && Kind == OperandKind::LiteralString) {
      appendString(Words, Text->getString());
      continue;
    }
    const auto *Number = mdconst::dyn_extract_or_null<ConstantInt>(Operand);
    if (!Number || !isLiteralWord(Kind, Number->getLimitedValue(UINT32_MAX)))
      return {};
    Words.push_back(Number->getLimitedValue(UINT32_MAX));
    Cursor.setValue(Kind, Words.back());
  }
  return Cursor.isComplete() ? Words : SmallVector<Word, 8>();
}

Word SPIRV::normalizeFastMath(Word Mode) {
  constexpr Word Needed =
      FPFastMathMode::AllowContract | FPFastMathMode::AllowReassoc;
  return (Mode & Needed) == Needed ? Mode
                                   : Mode & ~FPFastMathMode::AllowTransform;
}

/// Prefers the extensions that replaced SPV_INTEL_global_variable_decorations.
static Word getSuccessor(Word Kind, const Environment &Env) {
  static constexpr std::pair<Word, Word> Successors[] = {
      {Decoration::OldHostAccessINTEL, Decoration::HostAccessINTEL},
      {Decoration::OldInitModeINTEL, Decoration::InitModeINTEL},
      {Decoration::ImplementInCSRINTEL,
       Decoration::ImplementInRegisterMapINTEL}};
  for (auto [Old, New] : Successors)
    if (Kind == Old && Env.allows(OperandKind::Decoration, New))
      return New;
  return Kind;
}

bool SPIRV::readDecorations(const Metadata *List, const Environment &Env,
                            const GlobalValue &Owner,
                            function_ref<void(ArrayRef<Word>)> Visit) {
  const auto *Node = dyn_cast_or_null<MDNode>(List);
  if (!Node)
    return !List;
  for (const MDOperand &Operand : Node->operands()) {
    const auto *Entry = dyn_cast_or_null<MDNode>(Operand);
    if (!Entry)
      return false;
    auto Words = readEnumerant(OperandKind::Decoration, Entry->operands());
    // DPC++ switches a decoration without parameters on or off with one.
    if (auto Switch = readIntegers(Entry, 2);
        Words.empty() && !Switch.empty()) {
      Words = readEnumerant(OperandKind::Decoration,
                            Entry->operands().take_front());
      if (!Words.empty() && !Switch[1])
        continue;
    }
    if (Words.empty())
      return false;

    Words[0] = getSuccessor(Words[0], Env);
    if (Words[0] == Decoration::FPFastMathMode)
      Words[1] = normalizeFastMath(Words[1]);
    const EnumerantInfo &Info =
        *findEnumerant(OperandKind::Decoration, Words[0]);
    if (Env.IsShader || !isOnlyForShaders(Info.Needs) ||
        Words[0] == Decoration::NoContraction || Words[0] == Decoration::SpecId)
      Visit(Words);
    else
      reportWarning(Owner, "the decoration " + Info.Name +
                               " is only for shaders, and is dropped");
  }
  return true;
}

SmallVector<Word, 8> SPIRV::readIntegers(const MDNode *Node, unsigned Count) {
  SmallVector<Word, 8> Values;
  if (Node)
    for (const MDOperand &Operand : Node->operands())
      if (auto *Value = mdconst::dyn_extract_or_null<ConstantInt>(Operand))
        Values.push_back(Value->getLimitedValue(UINT32_MAX));
  return Values.size() == Count ? Values : SmallVector<Word, 8>();
}

Metadata *SPIRV::spellWord(LLVMContext &Context, Word Value) {
  return ConstantAsMetadata::get(
      ConstantInt::get(Type::getInt32Ty(Context), Value));
}

void SPIRV::addDecoration(GlobalObject &Target, Decoration::Kind Kind,
                          Word Value) {
  addDecoration(Target, Kind, spellWord(Target.getContext(), Value));
}

void SPIRV::addDecoration(GlobalObject &Target, Decoration::Kind Kind,
                          ArrayRef<Metadata *> Values) {
  LLVMContext &Context = Target.getContext();
  SmallVector<Metadata *, 2> Operands{spellWord(Context, Kind)};
  append_range(Operands, Values);
  Metadata *Added = MDNode::get(Context, Operands);
  Target.setMetadata(DecorationsKind,
                     MDNode::concatenate(Target.getMetadata(DecorationsKind),
                                         MDNode::get(Context, Added)));
}

void SPIRV::addExecutionMode(Function &Entry, ArrayRef<Word> Mode) {
  SmallVector<Metadata *, 5> Operands{ConstantAsMetadata::get(&Entry)};
  for (Word Literal : Mode)
    Operands.push_back(spellWord(Entry.getContext(), Literal));
  Entry.getParent()
      ->getOrInsertNamedMetadata(ExecutionModesName)
      ->addOperand(MDNode::get(Entry.getContext(), Operands));
}

Value *SPIRV::createDecoratedPointer(Instruction &User, Value *Pointer,
                                     MDNode *List) {
  IRBuilder<> B(&User);
  Type *Pointee =
      isa<LoadInst, StoreInst>(User) ? getLoadStoreType(&User) : nullptr;
  CallInst *Copy =
      createInstructionCall(B, "PtrAccessChain", Pointer->getType(),
                            {Pointer, B.getInt32(0)}, {Pointee, Pointee});
  Copy->setMetadata(DecorationsKind, List);
  return Copy;
}
