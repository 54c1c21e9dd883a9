//===- GrammarReader.cpp - Read the linker's inputs -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GrammarReader.h"
#include "Binary/SPIRVOperandReader.h"
#include "Driver/SPIRV/Binary.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::SPIRV;
namespace linker = clang::driver::spirv;

static constexpr unsigned HeaderWords = 5;

namespace {

/// Each step returns what is wrong, or nothing.
class GrammarReader {
public:
  explicit GrammarReader(Word Bound) : Defined(Bound), Bits(Bound) {}

  std::string read(ArrayRef<Word> Words, linker::Binary &Code);

private:
  std::string readOperands(linker::Instruction &Inst);
  std::string chooseExtended(linker::Instruction &Inst, OperandCursor &Cursor);
  void observe(const linker::Instruction &Inst);
  std::string checkIDs(const linker::Binary &Code) const;

  BitVector Defined;
  /// The width of each type or value that is a number.
  std::vector<uint8_t> Bits;
  DenseMap<uint64_t, std::string> Sets;
  DenseMap<Word, const InstructionInfo *> Known;
};

} // namespace

std::string GrammarReader::chooseExtended(linker::Instruction &Inst,
                                          OperandCursor &Cursor) {
  std::string Set = Sets.lookup(Inst.Words[3]);
  // The operands of these are all IDs, as the core grammar assumes.
  if (StringRef(Set).starts_with("NonSemantic."))
    return "";
  const InstructionInfo *Info =
      is_contained({OpenCLStdName, GLSLName, OpenCLDebugName}, Set)
          ? findInstruction(getExtendedInstructions(Set), Inst.Words[4])
          : nullptr;
  if (!Info)
    return "it has an unknown instruction of the set '" + Set + "'";
  Cursor = OperandCursor(Info->Operands);
  return "";
}

std::string GrammarReader::readOperands(linker::Instruction &Inst) {
  ArrayRef<Word> Words = Inst.Words;
  const InstructionInfo *&Info = Known[Words.front()];
  if (!Info)
    Info = findInstruction(getInstructions(), Words.front());
  if (!Info)
    return "it has the unknown opcode " + utostr(Words.front());
  auto BadOperands = [&] { return Info->Name.str() + " is malformed"; };

  OperandCursor Cursor(Info->Operands);
  size_t At = 1;
  for (; At < Words.size() && !Cursor.atEnd(); ++At) {
    OperandKind Kind = Cursor.next();
    Word Value = Words[At];
    if (getInfo(Kind).Category == OperandCategory::Id) {
      if (!Value || Value >= Defined.size())
        return BadOperands();
      if (Kind == OperandKind::IdResult)
        Inst.Result = Value;
      else
        Inst.Uses.push_back(At);
    } else if (Kind == OperandKind::LiteralString) {
      while (At < Words.size() && Words[At] >> 24)
        ++At;
    } else if (Kind == OperandKind::LiteralContextDependentNumber ||
               Info->Opcode == Op::Switch) {
      At += Bits[Words[1]] > 32;
    } else if (Kind == OperandKind::LiteralExtInstInteger) {
      if (std::string Problem = chooseExtended(Inst, Cursor); !Problem.empty())
        return Problem;
    } else if (Kind == OperandKind::LiteralSpecConstantOpInteger
                   ? findInstruction(getInstructions(), Value) != nullptr
                   : isLiteralWord(Kind, Value)) {
      Cursor.setValue(Kind, Value);
    } else {
      return BadOperands();
    }
  }
  return At == Words.size() && Cursor.isComplete() ? "" : BadOperands();
}

void GrammarReader::observe(const linker::Instruction &Inst) {
  Defined.set(Inst.Result);
  if (Inst.hasType())
    Bits[Inst.Result] = Bits[Inst.Words[1]];
  else if (Inst.isOneOf({spv::Op::OpTypeInt, spv::Op::OpTypeFloat}))
    Bits[Inst.Result] = Inst.Words[2];
  else if (Inst.is(spv::Op::OpExtInstImport))
    Sets[Inst.Result] = Inst.getString(2);
}

/// Also what the linker takes for granted about symbols.
std::string GrammarReader::checkIDs(const linker::Binary &Code) const {
  BitVector Symbols(Defined.size()), Signatures = Symbols, Pointers = Symbols;
  for (const linker::Instruction &Inst : Code.Instructions) {
    Signatures[Inst.Result] =
        Inst.is(spv::Op::OpTypeFunction) && !Inst.Function;
    Pointers[Inst.Result] = Inst.is(spv::Op::OpTypePointer) && !Inst.Function;
    Symbols[Inst.Result] =
        (Inst.is(spv::Op::OpFunction) && Signatures[Inst.Words[4]]) ||
        (Inst.isGlobalVariable() && Pointers[Inst.Words[1]]);
  }
  for (const linker::Instruction &Inst : Code.Instructions) {
    for (uint16_t Index : Inst.Uses)
      if (!Defined[Inst.Words[Index]])
        return "ID " + utostr(Inst.Words[Index]) + " is not defined";
    if ((Inst.is(spv::Op::OpEntryPoint) ||
         Inst.decoratesWith(spv::Decoration::LinkageAttributes)) &&
        !Symbols[Inst.getAnnotated()])
      return "'" + Inst.getString(3) + "' is no function or variable";
  }
  return "";
}

std::string GrammarReader::read(ArrayRef<Word> Words, linker::Binary &Code) {
  bool HasModel = false, IsInFunction = false;
  while (!Words.empty()) {
    Word Length = Words.front() >> 16;
    if (!Length || Length > Words.size())
      return "it ends within an instruction";
    linker::Instruction Inst;
    Inst.Words = Words.take_front(Length);
    Inst.Words.front() &= 0xffff;
    Words = Words.drop_front(Length);
    if (std::string Problem = readOperands(Inst); !Problem.empty())
      return Problem;
    if (Inst.Result && Defined[Inst.Result])
      return "ID " + utostr(Inst.Result) + " is defined twice";
    observe(Inst);
    HasModel |= Inst.is(spv::Op::OpMemoryModel);
    if (Inst.isOneOf({spv::Op::OpFunction, spv::Op::OpFunctionEnd}))
      IsInFunction = Inst.is(spv::Op::OpFunction);
    Code.append(std::move(Inst));
  }
  if (!HasModel || IsInFunction)
    return "it is cut short";
  return checkIDs(Code);
}

std::string libspirv::readWithGrammar(const linker::Module &Input,
                                      linker::Binary &Code) {
  ArrayRef<Word> Words = Input.Words;
  if (Words.size() < HeaderWords || Words[1] < makeVersion(1, 0) ||
      Words[1] > makeVersion(1, 6) || Words[3] > Limit::IdBound || !Words[3])
    return "its header is not valid";
  Code.Version = Words[1];
  Code.Bound = Words[3];
  return GrammarReader(Code.Bound).read(Words.drop_front(HeaderWords), Code);
}
