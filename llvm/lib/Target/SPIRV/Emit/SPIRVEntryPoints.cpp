//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emit/SPIRVEntryPoints.h"
#include "Emit/SPIRVExecutionModes.h"
#include "Emit/SPIRVReach.h"
#include "MCTargetDesc/SPIRVMCTargetDesc.h"
#include "Mapping/SPIRVInstructionCall.h"
#include "Mapping/SPIRVKernels.h"
#include "Mapping/SPIRVMetadata.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Words getVersion(const Module &M, StringRef Name) {
  const NamedMDNode *Node = M.getNamedMetadata(Name);
  return Node && Node->getNumOperands() ? readIntegers(Node->getOperand(0), 2)
                                        : Words();
}

/// Drivers choose their builtins by this. Without it, Intel's runtime has only
/// those of OpenCL C 1.2, so IR of no stated language is OpenCL C++, as it is
/// to LLVM's other backend.
void SPIRV::emitSourceLanguage(const Module &M, ModuleBuilder &Builder) {
  Words Source = getVersion(M, "spirv.Source");
  if (!Source.empty() && !findEnumerant(OperandKind::SourceLanguage, Source[0]))
    return Builder.fail("malformed spirv.Source metadata");
  Words Version = getVersion(M, "opencl.ocl.version");
  if (Source.empty() && !Version.empty())
    Source = {SourceLanguage::OpenCL_C,
              Version[0] * 100000 + Version[1] * 1000};
  if (Source.empty() && Builder.getEnvironment().IsHLSL)
    Source = {SourceLanguage::HLSL, 600};
  if (Source.empty() && !Builder.getEnvironment().IsShader)
    Source = {SourceLanguage::OpenCL_CPP, 100000};
  if (!Source.empty())
    Builder.emit(Section::Sources, OpSource, Source);
}

/// The strings from which drivers answer clGetKernelArgInfo. Clang names the
/// arguments only when asked for that, with -cl-kernel-arg-info.
static void emitArgumentInfo(const Function &Kernel, ModuleBuilder &Builder) {
  if (!Kernel.getMetadata("kernel_arg_name"))
    return;
  for (StringRef Kind : {"kernel_arg_type", "kernel_arg_type_qual"}) {

    std::string Text = (Kind + "." + Kernel.getName() + ".").str();
    for (const Argument &Parameter : Kernel.args())
      Text += (getKernelArgumentInfo(Parameter, Kind) + ",").str();
    Builder.emit(Section::Sources, OpString,
                 withString(Builder.createId(), Text));
  }
}

static void emitEntryPoint(const Function &Kernel, const Reach &Reached,
                           ArrayRef<const MDNode *> Modes,
                           ModuleBuilder &Builder, TypeTable &Types,
                           SymbolTable &Symbols) {
  Builder.Owner = &Kernel;
  Builder.Location = DebugLoc();
  Id Result = Symbols[Kernel].Result;
  bool IsShader = Builder.getEnvironment().IsShader;
  Words Operands = withString(
      {IsShader ? getStage(Kernel).value_or(ExecutionModel::GLCompute)
                : ExecutionModel::Kernel,
       Result},
      Kernel.getName());

  // From SPIR-V 1.4 on, the interface lists every variable, not only inputs.
  bool ListsAll = Builder.getEnvironment().isAtLeast(1, 4);
  for (const GlobalVariable *Variable : Reached.Variables)
    if (Variable->getAddressSpace() != AddressSpace::Specialization &&
        (ListsAll || getBuiltIn(*Variable) ||
         isVarying(Variable->getAddressSpace())))
      Operands.push_back(Symbols[*Variable].Result);
  Builder.emit(Section::EntryPoints, OpEntryPoint, Operands);

  if (IsShader)
    return emitShaderModes(Kernel, Result, Modes, Reached.FloatWidths, Builder);
  emitExecutionModes(Kernel, Result, Modes, Reached.ForbidsContraction, Builder,
                     Types);
  emitArgumentInfo(Kernel, Builder);
}

void SPIRV::emitEntryPoints(const Module &M, ModuleBuilder &Builder,
                            TypeTable &Types, SymbolTable &Symbols) {
  StatedModes Modes = findStatedModes(M);
  ReachFinder Finder(Symbols);
  for (const Function &Kernel : make_filter_range(M, isKernel))
    emitEntryPoint(Kernel, Finder.find(Kernel), Modes[&Kernel], Builder, Types,
                   Symbols);
  if (none_of(M, isKernel))
    Builder.require(Capability::Linkage);
}
