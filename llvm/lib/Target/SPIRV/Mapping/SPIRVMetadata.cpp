//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/SPIRVMetadata.h"
#include "Binary/SPIRVOperandReader.h"
#include "llvm/IR/Constants.h"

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

bool SPIRV::readDecorations(const Metadata *List,
                            function_ref<void(ArrayRef<Word>)> Visit) {
  const auto *Node = dyn_cast_or_null<MDNode>(List);
  if (!Node)
    return !List;
  return all_of(Node->operands(), [&](const MDOperand &Operand) {
    const auto *Entry = dyn_cast_or_null<MDNode>(Operand);
    auto Words =
        readEnumerant(OperandKind::Decoration,
                      Entry ? Entry->operands() : ArrayRef<MDOperand>());
    if (!Words.empty())
      Visit(Words);
    return !Words.empty();
  });
}

SmallVector<Word, 8> SPIRV::readIntegers(const MDNode *Node, unsigned Count) {
  SmallVector<Word, 8> Values;
  if (Node)
    for (const MDOperand &Operand : Node->operands())
      if (auto *Value = mdconst::dyn_extract_or_null<ConstantInt>(Operand))
        Values.push_back(Value->getLimitedValue(UINT32_MAX));
  return Values.size() == Count ? Values : SmallVector<Word, 8>();
}

void SPIRV::addDecoration(GlobalObject &Target, Decoration::Kind Kind,
                          Word Value) {
  LLVMContext &Context = Target.getContext();
  auto Spell = [&](Word Number) -> Metadata * {
    return ConstantAsMetadata::get(
        ConstantInt::get(Type::getInt32Ty(Context), Number));
  };
  Metadata *Added = MDNode::get(Context, {Spell(Kind), Spell(Value)});
  Target.setMetadata(DecorationsKind,
                     MDNode::concatenate(Target.getMetadata(DecorationsKind),
                                         MDNode::get(Context, Added)));
}
