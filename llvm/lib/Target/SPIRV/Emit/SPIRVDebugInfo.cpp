//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emit/SPIRVDebugInfo.h"
#include "MCTargetDesc/SPIRVMCTargetDesc.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;
using namespace llvm::SPIRV::OpenCLDebug;

DebugInfo::DebugInfo(const Module &M, ModuleBuilder &Builder, TypeTable &Values,
                     SymbolTable &Symbols)
    : Out(Builder, Values, M.getContext()), Symbols(Symbols),
      Unit(describeUnit(**M.debug_compile_units_begin())),
      Types(Out, Unit, Values.get(Type::getVoidTy(M.getContext()))) {
  for (const Function &F : M)
    if (!F.isDeclaration())
      Definitions[F.getSubprogram()] = &F;
  for (const GlobalVariable &Variable : M.globals())
    describeVariable(Variable);
}

Id DebugInfo::describeUnit(const DICompileUnit &Source) {
  constexpr Word DwarfVersion = 4;
  return Out.emit(DebugCompilationUnit,
                  {Out.literal(makeVersion(1, 0)), Out.literal(DwarfVersion),
                   Out.source(Source.getFile()),
                   Out.literal(SourceLanguage::OpenCL_C)});
}

/// The name, type, source, line, column and parent.
Words DebugInfo::getHeader(const DIVariable &Variable) {
  return {Out.string(Variable.getName()),
          Types.get(Variable.getType()),
          Out.source(Variable.getFile()),
          Out.literal(Variable.getLine()),
          Out.literal(0),
          isa<DILocalVariable>(Variable) ? getScope(Variable.getScope())
                                         : Unit};
}

void DebugInfo::describeVariable(const GlobalVariable &Variable) {
  SmallVector<DIGlobalVariableExpression *, 1> Sources;
  Variable.getDebugInfo(Sources);
  Id Storage = Symbols[Variable].Result;
  if (!Storage || Sources.size() != 1 ||
      Sources[0]->getExpression()->isFragment())
    return;
  const DIGlobalVariable &Source = *Sources[0]->getVariable();
  Words Operands = getHeader(Source);
  Operands.append(
      {Out.string(Variable.getName()), Storage,
       Out.literal(
           DebugInfoFlags::FlagIsDefinition |
           (Source.isLocalToUnit() ? DebugInfoFlags::FlagIsLocal : 0))});
  Out.emit(DebugGlobalVariable, Operands);
}

Id DebugInfo::describeFunction(const DISubprogram &Subprogram) {
  Word Flags =
      DebugInfoFlags::FlagIsDefinition | DebugInfoFlags::FlagPrototyped;
  Flags |= Subprogram.isLocalToUnit() ? DebugInfoFlags::FlagIsLocal : 0;
  Flags |= Subprogram.isOptimized() ? DebugInfoFlags::FlagIsOptimized : 0;
  Words Operands{Out.string(Subprogram.getName()),
                 Types.getFunction(Subprogram.getType()),
                 Out.source(Subprogram.getFile()),
                 Out.literal(Subprogram.getLine()),
                 Out.literal(0),
                 Unit,
                 Out.string(Subprogram.getLinkageName()),
                 Out.literal(Flags),
                 Out.literal(Subprogram.getScopeLine())};
  if (!Out.IsNonSemantic) {
    // A function that was inlined everywhere has no definition left.
    const Function *Definition = Definitions.lookup(&Subprogram);
    Operands.push_back(Definition ? Symbols.getId(*Definition) : Out.none());
  }
  return Out.emit(DebugFunction, Operands);
}

Id DebugInfo::getScope(const DIScope *Given) {
  const auto *Local = dyn_cast_or_null<DILocalScope>(Given);
  if (!Local)
    return Unit;
  Local = Local->getNonLexicalBlockFileScope();
  if (Id Known = Described.lookup(Local))
    return Known;
  const auto *Block = dyn_cast<DILexicalBlock>(Local);
  Id Result =
      !Block ? describeFunction(*cast<DISubprogram>(Local))
             : Out.emit(DebugLexicalBlock, {Out.source(Block->getFile()),
                                            Out.literal(Block->getLine()),
                                            Out.literal(Block->getColumn()),
                                            getScope(Block->getScope())});
  return Described[Local] = Result;
}

Id DebugInfo::getInlinedAt(const DILocation *Call) {
  if (Id Known = Described.lookup(Call))
    return Known;
  Words Operands{Out.literal(Call->getLine()), getScope(Call->getScope())};
  if (Call->getInlinedAt())
    Operands.push_back(getInlinedAt(Call->getInlinedAt()));
  Id Result = Out.emit(DebugInlinedAt, Operands);
  return Described[Call] = Result;
}

void DebugInfo::beginBlock(const Function *Entered) {
  // A line and a scope last only to the end of their block.
  Line = nullptr;
  Scope = {};
  if (!Entered || !Entered->getSubprogram())
    return;
  Id Description = getScope(Entered->getSubprogram());
  if (Out.IsNonSemantic)
    Out.emit(ShaderDebug::DebugFunctionDefinition,
             {Description, Symbols.getId(*Entered)}, Section::Definitions);
}

void DebugInfo::setLocation(const DILocation *Location) {
  if (!Location || Location == Line)
    return;
  if (decltype(Scope) New{Location->getScope(), Location->getInlinedAt()};
      New != Scope) {
    Scope = New;
    Words Operands{getScope(New.first)};
    if (New.second)
      Operands.push_back(getInlinedAt(New.second));
    Out.emit(DebugScope, Operands, Section::Definitions);
  }

  Line = Location;
  // Line 0 marks code that the optimiser has merged from several.
  if (!Location->getLine()) {
    if (Out.IsNonSemantic)
      Out.emit(ShaderDebug::DebugNoLine, {}, Section::Definitions);
    else
      Out.Builder.emit(Section::Definitions, OpNoLine);
    return;
  }
  Word Row = Out.literal(Location->getLine()),
       Column = Out.literal(Location->getColumn());
  if (Out.IsNonSemantic)
    Out.emit(ShaderDebug::DebugLine,
             {Out.source(Location->getFile()), Row, Row, Column, Column},
             Section::Definitions);
  else
    Out.Builder.emit(Section::Definitions, OpLine,
                     {Out.path(Location->getFile()), Row, Column});
}

void DebugInfo::bind(const DILocalVariable &Variable, Id Value,
                     bool IsAddress) {
  Id Description = Described.lookup(&Variable);
  if (!Description) {
    Words Operands = getHeader(Variable);
    Operands.push_back(Out.literal(0));
    if (Variable.isParameter())
      Operands.push_back(Out.literal(Variable.getArg()));
    Description = Out.emit(DebugLocalVariable, Operands);
    Described[&Variable] = Description;
  }
  if (!EmptyExpression)
    EmptyExpression = Out.emit(DebugExpression, {});
  Out.emit(IsAddress ? DebugDeclare : DebugValue,
           {Description, Value, EmptyExpression}, Section::Definitions);
}
