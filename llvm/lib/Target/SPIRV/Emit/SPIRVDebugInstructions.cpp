//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emit/SPIRVDebugInstructions.h"
#include "MCTargetDesc/SPIRVMCTargetDesc.h"
#include "llvm/IR/Constants.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::SPIRV;

DebugInstructions::DebugInstructions(ModuleBuilder &Builder, TypeTable &Types,
                                     LLVMContext &Context)
    : Builder(Builder),
      IsNonSemantic(Builder.getEnvironment().Requested.NonSemanticDebugInfo),
      Types(Types), Context(Context) {}

Id DebugInstructions::emit(Word Instruction, ArrayRef<Word> Operands,
                           Section Where, Id Result) {
  if (!Result)
    Result = Builder.createId();
  Words All{
      Types.get(Type::getVoidTy(Context)), Result,
      Builder.getImport(IsNonSemantic ? ShaderDebugName : OpenCLDebugName),
      Instruction};
  append_range(All, Operands);
  Builder.emit(Where, OpExtInst, All);
  return Result;
}

Id DebugInstructions::constant(uint64_t Value) {
  return Types.getInteger(ConstantInt::get(
      Context, APInt(32, std::min<uint64_t>(Value, UINT32_MAX))));
}

Id DebugInstructions::string(StringRef Text) {
  Text = Text.take_front((Limit::InstructionWords - 3) * sizeof(Word));
  Id &Result = Strings[Text];
  if (!Result) {
    Result = Builder.createId();
    Builder.emit(Section::Sources, OpString, withString(Result, Text));
  }
  return Result;
}

Id DebugInstructions::none() {
  return None ? None : None = emit(OpenCLDebug::DebugInfoNone, {});
}

Id DebugInstructions::path(const DIFile *File) {
  Id &Result = Paths[File];
  if (!Result) {
    SmallString<128> Path(File ? File->getFilename() : "");
    if (File)
      sys::path::make_absolute(File->getDirectory(), Path);
    Result = string(Path);
  }
  return Result;
}

Id DebugInstructions::source(const DIFile *File) {
  Id &Result = Sources[File];
  return Result ? Result : Result = emit(OpenCLDebug::DebugSource, path(File));
}
