//===- DeviceToolChain.cpp - The tool chain for CUDA and HIP --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "DeviceToolChain.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace clang::driver;
using namespace clang::driver::spirv;
using namespace clang::options;
using namespace llvm::opt;

DeviceToolChain::DeviceToolChain(const Compilation &C,
                                 const llvm::Triple &Device,
                                 StringRef Architecture)
    : ToolChain(C.getDriver(), Device, C.getInputArgs()),
      Host(C.getDefaultToolChain().getTriple()), Architecture(Architecture),
      PlainDriver(getDriver().getClangProgramPath(), "spirv64",
                  getDriver().getDiags()) {}

Tool *DeviceToolChain::SelectTool(const JobAction &JA) const {
  if (!isa<AssembleJobAction, LinkJobAction>(JA))
    return ToolChain::SelectTool(JA);
  // A driver gives out a tool chain only as part of a compilation.
  if (!Plain)
    Plain.reset(PlainDriver.BuildCompilation({getDriver().getClangProgramPath(),
                                              "--no-default-config",
                                              "-fsyntax-only", "-xc", "-"}));
  return Plain->getDefaultToolChain().SelectTool(JA);
}

DerivedArgList *DeviceToolChain::TranslateArgs(const DerivedArgList &Args,
                                               StringRef,
                                               Action::OffloadKind) const {
  auto *Translated = new DerivedArgList(Args.getBaseArgs());
  // Device code is optimised unless a flag says otherwise, as by nvcc.
  if (!Args.hasArgNoClaim(OPT_O_Group))
    Translated->AddJoinedArg(nullptr, getDriver().getOpts().getOption(OPT_O),
                             "2");
  for (Arg *A : Args)
    Translated->append(A);
  // OpenMP is for the host's code, and none is compiled.
  Translated->claimAllArgs(OPT_fopenmp, OPT_fopenmp_EQ, OPT_Xarch_host);
  Translated->eraseArg(OPT_fopenmp);
  Translated->eraseArg(OPT_fopenmp_EQ);
  return Translated;
}

/// Adds \p Flag, which is a name and a value, unless that name has one.
static void addDefault(ArgStringList &CC1Args, const char *Flag) {
  StringRef Name = StringRef(Flag).split('=').first;
  if (llvm::none_of(CC1Args, [&](StringRef Given) {
        return Given.split('=').first == Name;
      }))
    CC1Args.push_back(Flag);
}

void DeviceToolChain::addClangTargetOptions(const ArgList &Args,
                                            ArgStringList &CC1Args,
                                            Action::OffloadKind Kind) const {
  // The same command may compile other languages too.
  if (Kind == Action::OFK_None)
    return;
  CC1Args.append({"-fcuda-is-device", "-fno-threadsafe-statics",
                  // As in nvcc, a conversion out of range clamps.
                  "-fno-strict-float-cast-overflow"});
  // The full rules are calls of a run-time library.
  addDefault(CC1Args, "-complex-range=improved");
  // As for OpenCL. A device would by default fuse across statements too.
  addDefault(CC1Args, "-ffp-contract=on");
  Args.AddLastArg(CC1Args, OPT_cuid_EQ);
}

void DeviceToolChain::addClangWarningOptions(ArgStringList &CC1Args) const {
  CC1Args.push_back("-Wno-register"); // nvcc allows it.
}

void DeviceToolChain::includeRuntime(const char *Header, const ArgList &Args,
                                     ArgStringList &CC1Args) const {
  if (!Args.hasFlag(OPT_offload_inc, OPT_no_offload_inc, true))
    return;
  for (StringRef Folder : {"/spirv_cuda", "/include/cuda_wrappers"})
    addSystemInclude(Args, CC1Args, getDriver().ResourceDir + Folder);
  CC1Args.append({"-include", Header});
}

void DeviceToolChain::AddCudaIncludeArgs(const ArgList &Args,
                                         ArgStringList &CC1Args) const {
  // From 7.0 on, libraries expect tensor cores and independent threads; below
  // 6.0, they bring their own atomicAdd for double.
  StringRef Name = Args.getLastArgValue(OPT_offload_arch_EQ, Architecture);
  unsigned Capability;
  if (!Name.consume_front("sm_") || Name.consumeInteger(10, Capability))
    Capability = 60;
  CC1Args.append(
      {"-U__CUDA_ARCH__",
       Args.MakeArgString("-D__CUDA_ARCH__=" + Twine(10 * Capability))});
  includeRuntime("cuda_runtime.h", Args, CC1Args);
}

void DeviceToolChain::AddHIPIncludeArgs(const ArgList &Args,
                                        ArgStringList &CC1Args) const {
  includeRuntime("hip/hip_runtime.h", Args, CC1Args);
}
