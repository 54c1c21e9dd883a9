//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emit/SPIRVSymbolTable.h"
#include "Emit/SPIRVInitializers.h"
#include "Emit/SPIRVShaderInterface.h"
#include "MCTargetDesc/SPIRVMCTargetDesc.h"
#include "Mapping/SPIRVInstructionCall.h"
#include "Mapping/SPIRVKernels.h"
#include "Mapping/SPIRVMetadata.h"
#include "Target/SPIRVMarks.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::SPIRV;

SymbolTable::SymbolTable(const Module &M, ModuleBuilder &Builder,
                         TypeTable &Types)
    : Builder(Builder), Types(Types), Mapper(M, Builder.getEnvironment()) {
  for (const GlobalVariable &Variable : M.globals()) {
    bool IsExported = !Variable.hasLocalLinkage() && !Variable.isDeclaration();
    if (IsExported || !Variable.hasZeroLiveUses())
      getId(Variable);
  }
}

Id SymbolTable::getId(const GlobalValue &Global) {
  Id &Known = Symbols[&Global].Result;
  if (Known)
    return Known;
  Id Result = Known = Builder.createId();
  if (const auto *Variable = dyn_cast<GlobalVariable>(&Global))
    emitVariable(*Variable);
  else if (const MDNode *Parts =
               cast<Function>(Global).getMetadata(AssemblyKind))
    emitAssembly(cast<Function>(Global), *Parts);
  else if (Global.isDeclaration())
    emitImport(cast<Function>(Global));
  return Result;
}

Id SymbolTable::reference(const GlobalValue &Global) {
  Symbols[Builder.Owner].References.push_back(&Global);
  return getId(Global);
}

void SymbolTable::decorateLinkage(const GlobalValue &Global, Id Target) {
  if (Global.hasLocalLinkage())
    return;
  bool IsShared =
      Global.isWeakForLinker() &&
      Builder.getEnvironment().allows(Extension::SPV_KHR_linkonce_odr);
  Words Operands =
      withString({}, GlobalValue::dropLLVMManglingEscape(Global.getName()));
  Operands.push_back(Global.isDeclaration() ? LinkageType::Import
                     : IsShared             ? LinkageType::LinkOnceODR
                                            : LinkageType::Export);
  Builder.decorate(Target, Decoration::LinkageAttributes, Operands);
}

void SymbolTable::emitVariable(const GlobalVariable &Variable) {
  SaveAndRestore<const GlobalValue *> Owner(Builder.Owner, &Variable);
  if (++NumVariables > Limit::GlobalVariables)
    Builder.fail("the module has more than SPIR-V's limit of " +
                 Twine(Limit::GlobalVariables) + " variables");

  if (Builder.getEnvironment().IsShader)
    return emitShaderVariable(Variable, Builder, Types, *this);

  Id Result = Symbols[&Variable].Result;
  Type *Pointer = Mapper.getVariableType(Variable);
  unsigned AddrSpace = getAddressSpace(Pointer);
  Words Operands{Types.get(Pointer), Result, getStorageClass(AddrSpace)};
  if (Variable.hasInitializer() &&
      (!isa<UndefValue>(Variable.getInitializer()) ||
       AddrSpace != AddressSpace::Local))
    Operands.push_back(emitInitializer(
        *Variable.getInitializer(), Builder, Types, Mapper,
        [&](const GlobalValue &Other) { return reference(Other); }));
  Builder.emit(Section::Globals, OpVariable, Operands);

  Builder.name(Result, Variable.getName());
  Builder.decorate(Result, Variable.getMetadata(DecorationsKind), Variable);
  if (const EnumerantInfo *BuiltIn = getBuiltIn(Variable))
    Builder.decorate(Result, Decoration::BuiltIn, BuiltIn->Value);
  else
    decorateLinkage(Variable, Result);
  if (Variable.isConstant())
    Builder.decorate(Result, Decoration::Constant);

  // An import must be decorated like its export, whose alignment it may not
  // know.
  const DataLayout &DL = Mapper.getDataLayout();
  Align Wanted = Variable.getAlign().value_or(
      Variable.getValueType()->isSized()
          ? DL.getABITypeAlign(Variable.getValueType())
          : Align());
  if (AddrSpace == AddressSpace::Local)
    Wanted = std::max(Wanted, getAlignment(getPointee(Pointer), DL));
  // Intel's runtime takes a local variable that states none to need none.
  if (Wanted > (AddrSpace == AddressSpace::Local
                    ? Align()
                    : getAlignment(getPointee(Pointer), DL)))
    Builder.decorate(Result, Decoration::Alignment, Word(Wanted.value()));
}

void SymbolTable::decorateParameter(const Argument &Parameter, Type *Ty,
                                    Id Target) {
  using Attributes =
      std::pair<Attribute::AttrKind, FunctionParameterAttribute::Kind>;
  static constexpr Attributes ForIntegers[] = {
      {Attribute::ZExt, FunctionParameterAttribute::Zext},
      {Attribute::SExt, FunctionParameterAttribute::Sext}};
  static constexpr Attributes ForPointers[] = {
      {Attribute::ByVal, FunctionParameterAttribute::ByVal},
      {Attribute::StructRet, FunctionParameterAttribute::Sret},
      {Attribute::NoAlias, FunctionParameterAttribute::NoAlias},
      {Attribute::ReadOnly, FunctionParameterAttribute::NoWrite}};

  ArrayRef<Attributes> Candidates;
  if (isPointer(Ty))
    Candidates = ForPointers;
  else if (Ty == Parameter.getType() && isNativeNumber(Ty))
    Candidates = ForIntegers;
  for (auto [Given, Spelt] : Candidates)
    if (Parameter.hasAttribute(Given))
      Builder.decorate(Target, Decoration::FuncParamAttr, Spelt);

  // A vector of one pointer is a pointer only in SPIR-V.
  if (!isPointer(Ty) || !Parameter.getType()->isPointerTy())
    return;
  Align Known = Parameter.getParamAlign().valueOrOne();
  if ((Parameter.hasByValAttr() || isKernel(*Parameter.getParent())) &&
      Known > getAlignment(getPointee(Ty), Mapper.getDataLayout()))
    Builder.decorate(Target, Decoration::Alignment, Word(Known.value()));
}

static Word getFunctionControl(const Function &F, const Environment &Env) {
  Word Control = FunctionControl::None;
  // Drivers turn these two back into attributes, and LLVM wants both.
  if (F.hasOptNone() &&
      Env.allows(OperandKind::FunctionControl, FunctionControl::OptNoneEXT))
    Control = FunctionControl::OptNoneEXT | FunctionControl::DontInline;
  if (isKernel(F))
    return Control;
  if (F.hasFnAttribute(Attribute::AlwaysInline))
    return Control | FunctionControl::Inline;
  return F.hasFnAttribute(Attribute::NoInline)
             ? Control | FunctionControl::DontInline
             : Control;
}

void SymbolTable::emitFunctionHeader(const Function &F,
                                     ArrayRef<Id> Parameters) {
  Section Where =
      F.isDeclaration() ? Section::Declarations : Section::Definitions;
  FunctionType *Signature = Mapper.getSignature(F);
  Id Result = getId(F);
  Builder.emit(Where, OpFunction,
               {Types.get(Signature->getReturnType()), Result,
                getFunctionControl(F, Builder.getEnvironment()),
                Types.get(Signature)});
  Builder.name(Result, GlobalValue::dropLLVMManglingEscape(F.getName()));
  Builder.decorate(Result, F.getMetadata(DecorationsKind), F);
  const MDNode *Decorations = F.getMetadata("spirv.ParameterDecorations");
  // An entry point may not be exported too.
  if (!isKernel(F))
    decorateLinkage(F, Result);

  for (auto [Parameter, Ty, Target] :
       zip(F.args(), Signature->params(), Parameters)) {
    Builder.emit(Where, OpFunctionParameter, {Types.get(Ty), Target});
    // This is the name that clGetKernelArgInfo gives.
    StringRef Stated =
        isKernel(F) ? getKernelArgumentInfo(Parameter, "kernel_arg_name") : "";
    Builder.name(Target, Stated.empty() ? Parameter.getName() : Stated);
    if (Decorations && Parameter.getArgNo() < Decorations->getNumOperands())
      Builder.decorate(Target,
                       Decorations->getOperand(Parameter.getArgNo()).get(), F);
    if (!Builder.getEnvironment().IsShader)
      decorateParameter(Parameter, Ty, Target);
  }
}

void SymbolTable::emitImport(const Function &F) {
  Symbols[&F].ForbidsContraction = true;
  Words Parameters(F.arg_size());
  for (Id &Parameter : Parameters)
    Parameter = Builder.createId();
  emitFunctionHeader(F, Parameters);
  Builder.emit(Section::Declarations, OpFunctionEnd);
}

void SymbolTable::emitAssembly(const Function &StandIn, const MDNode &Parts) {
  if (!AssemblyTarget) {
    AssemblyTarget = Builder.createId();
    Builder.emit(Section::Globals, OpAsmTargetINTEL,
                 withString(AssemblyTarget,
                            StandIn.getParent()->getTargetTriple().str()));
  }
  FunctionType *Signature = Mapper.getSignature(StandIn);
  Id Result = Symbols[&StandIn].Result;
  Words Operands{Types.get(Signature->getReturnType()), Result,
                 Types.get(Signature), AssemblyTarget};
  for (const MDOperand &Text : Parts.operands().take_front(2))
    appendString(Operands, cast<MDString>(Text)->getString());
  Builder.emit(Section::Globals, OpAsmINTEL, Operands);
  if (Parts.getNumOperands() == 3)
    Builder.decorate(Result, Decoration::SideEffectsINTEL);
}
