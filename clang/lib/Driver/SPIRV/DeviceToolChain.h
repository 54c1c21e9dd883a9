//===- DeviceToolChain.h - The tool chain for CUDA and HIP ------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Compiles the device code of CUDA and HIP to a SPIR-V module, with our headers
// and with no SDK or outside program.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_SPIRV_DEVICETOOLCHAIN_H
#define LLVM_CLANG_LIB_DRIVER_SPIRV_DEVICETOOLCHAIN_H

#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/ToolChain.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace clang::driver::spirv {

class LLVM_LIBRARY_VISIBILITY DeviceToolChain final : public ToolChain {
public:
  /// \p Architecture is the value of --offload-arch, if there is one.
  DeviceToolChain(const Compilation &C, const llvm::Triple &Device,
                  StringRef Architecture);

  const llvm::Triple *getAuxTriple() const override { return &Host; }
  Tool *SelectTool(const JobAction &JA) const override;
  llvm::opt::DerivedArgList *
  TranslateArgs(const llvm::opt::DerivedArgList &Args, StringRef BoundArch,
                Action::OffloadKind Kind) const override;

  void addClangTargetOptions(const llvm::opt::ArgList &Args,
                             llvm::opt::ArgStringList &CC1Args,
                             Action::OffloadKind Kind) const override;
  void addClangWarningOptions(llvm::opt::ArgStringList &CC1Args) const override;
  void AddCudaIncludeArgs(const llvm::opt::ArgList &Args,
                          llvm::opt::ArgStringList &CC1Args) const override;
  void AddHIPIncludeArgs(const llvm::opt::ArgList &Args,
                         llvm::opt::ArgStringList &CC1Args) const override;

  bool IsMathErrnoDefault() const override { return false; }
  bool isPICDefault() const override { return false; }
  bool isPIEDefault(const llvm::opt::ArgList &) const override { return false; }
  bool isPICDefaultForced() const override { return false; }
  bool SupportsProfiling() const override { return false; }

private:
  void includeRuntime(const char *Header, const llvm::opt::ArgList &Args,
                      llvm::opt::ArgStringList &CC1Args) const;

  llvm::Triple Host;
  StringRef Architecture;
  /// These own the plain tool chain for SPIR-V, which assembles and links.
  mutable Driver PlainDriver;
  mutable std::unique_ptr<Compilation> Plain;
};

} // namespace clang::driver::spirv

#endif // LLVM_CLANG_LIB_DRIVER_SPIRV_DEVICETOOLCHAIN_H
