//===- DeviceSources.h - CUDA and HIP files for SPIR-V ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Decides whether a command asks for a SPIR-V module of the device code of CUDA
// or HIP. If so, it builds the compilation with DeviceToolChain, for which the
// driver has no hook. Any other command is the driver's own, and so is one that
// brings an SDK, as chipStar's do. A triple that the driver would take for
// HLSL's is kept from it.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_SPIRV_DEVICESOURCES_H
#define LLVM_CLANG_LIB_DRIVER_SPIRV_DEVICESOURCES_H

#include "clang/Driver/Driver.h"
#include "clang/Driver/ToolChain.h"
#include "llvm/Option/ArgList.h"
#include "llvm/TargetParser/Triple.h"

namespace clang::driver::spirv {

class DeviceSources {
public:
  /// The result must outlive the compilation, to which it lends arguments and a
  /// tool chain.
  DeviceSources(Driver &D, StringRef DefaultTriple,
                ArrayRef<const char *> CommandLine);

  /// Takes the place of Driver::BuildCompilation.
  std::unique_ptr<Compilation> buildCompilation();

private:
  bool hasDeviceSource() const;
  bool asksForModule() const;
  llvm::Triple getHost() const;
  void hideTriple();
  void appendFlags(ArrayRef<const char *> Flags);
  void withholdArguments();
  std::unique_ptr<Compilation> buildForDevice();
  Driver::InputList getInputs(const ToolChain &TC);

  Driver &D;
  SmallVector<const char *> CommandLine;
  llvm::opt::InputArgList Args;
  llvm::opt::DerivedArgList InputArgs;
  unsigned MissingValues = 0;
  llvm::Triple Default, Target, Device;
  std::unique_ptr<ToolChain> DeviceTools;
};

} // namespace clang::driver::spirv

#endif // LLVM_CLANG_LIB_DRIVER_SPIRV_DEVICESOURCES_H
