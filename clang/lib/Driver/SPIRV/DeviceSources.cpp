//===- DeviceSources.cpp - CUDA and HIP files for SPIR-V ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "DeviceSources.h"
#include "../../Basic/Targets/SPIRV.h"
#include "DeviceJobs.h"
#include "DeviceToolChain.h"
#include "clang/Basic/DiagnosticDriver.h"
#include "clang/Options/Options.h"
#include "llvm/Support/Path.h"
#include "llvm/TargetParser/Host.h"

using namespace clang;
using namespace clang::driver;
using namespace clang::driver::spirv;
using namespace clang::options;
using namespace llvm::opt;

/// The flags of a command that brings its own SDK, or compiles host code.
static constexpr ID OwnOffloadingFlags[] = {
    OPT_cuda_path_EQ, OPT_hip_path_EQ, OPT_no_offload_inc,
    OPT_offload_host_only, OPT_offload_host_device};

/// The flags that are obeyed here, or ask for what is done anyway.
static constexpr ID WithheldFlags[] = {
    OPT_target,        OPT_offload_targets_EQ,   OPT_offload_arch_EQ,
    OPT_no_offloadlib, OPT_offload_device_only,  OPT_fno_gpu_rdc,
    OPT_cuda_path_EQ,  OPT_no_gpu_bundle_output, OPT_hip_path_EQ,
    OPT_rocm_path_EQ,  OPT_fuse_cuid_EQ,         OPT_ccc_print_phases};

static bool isOneOf(const Arg &A, ArrayRef<ID> Flags) {
  return llvm::any_of(Flags,
                      [&](ID Flag) { return A.getOption().matches(Flag); });
}

static bool holdsFiles(const Arg &A) {
  return isOneOf(A, {OPT_INPUT, OPT__DASH_DASH});
}

/// The language of \p File, as -x has \p Stated it or else its name gives it.
static types::ID getLanguage(StringRef File, const char *Stated) {
  if (StringRef(Stated) != "none")
    return types::lookupTypeForTypeSpecifier(Stated);
  return types::lookupTypeForExtension(
      llvm::sys::path::extension(File).substr(1));
}

static bool isOurs(const llvm::Triple &Triple) {
  return targets::SPIRVComputeTargetInfo::describes(Triple);
}

DeviceSources::DeviceSources(Driver &D, StringRef DefaultTriple,
                             ArrayRef<const char *> Given)
    : D(D), CommandLine(Given), InputArgs(Args), Default(DefaultTriple) {
  unsigned MissingIndex;
  Args = D.getOpts().ParseArgs(Given.drop_front(), MissingIndex, MissingValues,
                               llvm::opt::Visibility(ClangOption));
  Target = llvm::Triple(Args.getLastArgValue(OPT_target, DefaultTriple));
  const Arg *Offload = Args.getLastArg(OPT_offload_targets_EQ);
  Device = Offload && Offload->getNumValues() == 1
               ? llvm::Triple(Offload->getValue())
               : Target;
}

std::unique_ptr<Compilation> DeviceSources::buildCompilation() {
  if (!MissingValues && asksForModule())
    return buildForDevice();
  if (!MissingValues && isOurs(Target)) {
    // OpenMP is for the host's code, and none is compiled.
    if (Args.hasArg(OPT_fopenmp, OPT_fopenmp_EQ) &&
        !Args.hasArg(OPT_offload_targets_EQ))
      appendFlags({"-fno-openmp"});
    if (Target.isVulkanOS() || Target.isSPIRVLogical())
      hideTriple();
  }
  return std::unique_ptr<Compilation>(D.BuildCompilation(CommandLine));
}

bool DeviceSources::hasDeviceSource() const {
  const char *Stated = "none";
  auto IsForDevice = [&](StringRef File) {
    types::ID Language = getLanguage(File, Stated);
    return types::isCuda(Language) || types::isHIP(Language);
  };
  for (const Arg *A : Args) {
    if (A->getOption().matches(OPT_x))
      Stated = A->getValue();
    else if (holdsFiles(*A) && llvm::any_of(A->getValues(), IsForDevice))
      return true;
  }
  return false;
}

bool DeviceSources::asksForModule() const {
  if (!Device.isSPIRV() || !hasDeviceSource())
    return false;
  // A Clang for SPIR-V alone has no other way to offload.
  if (Default.isSPIRV() || isOurs(Target))
    return true;
  return isOurs(Device) && llvm::none_of(Args, [](const Arg *A) {
           return isOneOf(*A, OwnOffloadingFlags);
         });
}

llvm::Triple DeviceSources::getHost() const {
  if (!Target.isSPIRV())
    return Target;
  llvm::Triple Host(llvm::sys::getProcessTriple());
  return Device.getArch() == llvm::Triple::spirv32 ? Host.get32BitArchVariant()
                                                   : Host;
}

/// The driver takes Vulkan and "spirv" to mean HLSL, whose defaults are not a
/// kernel's. So only the compiler proper is told.
void DeviceSources::hideTriple() {
  appendFlags({"--target=spirv64", "-Xclang=-triple",
               Args.MakeArgString("-Xclang=" + Target.normalize())});
}

void DeviceSources::appendFlags(ArrayRef<const char *> Flags) {
  SmallVector<const char *> Quiet = {"--start-no-unused-arguments"};
  Quiet.append(Flags.begin(), Flags.end());
  Quiet.push_back("--end-no-unused-arguments");
  CommandLine.insert(llvm::find(CommandLine, StringRef("--")), Quiet.begin(),
                     Quiet.end());
}

/// Blanks all for which the driver would plan jobs or choose a tool chain. The
/// rest keep their places, by which an argument finds its spelling.
void DeviceSources::withholdArguments() {
  MutableArrayRef<const char *> Words =
      MutableArrayRef(CommandLine).drop_front();
  for (const Arg *A : llvm::reverse(Args)) {
    if (holdsFiles(*A) || A->getOption().hasFlag(LinkerInput) ||
        A->getOption().matches(OPT_x) || isOneOf(*A, WithheldFlags))
      llvm::fill(Words.drop_front(A->getIndex()), "");
    Words = Words.take_front(A->getIndex());
  }
}

namespace {

/// While it lasts, the driver does not complain that it has nothing to do.
class IdleDriverScope final : public DiagnosticConsumer {
public:
  explicit IdleDriverScope(DiagnosticsEngine &Diags)
      : Diags(Diags), Client(*Diags.getClient()), Owned(Diags.takeClient()),
        HasFailed(Diags.hasErrorOccurred()) {
    Diags.setClient(this, /*ShouldOwnClient=*/false);
  }

  ~IdleDriverScope() override {
    Diags.setClient(&Client, /*ShouldOwnClient=*/Owned.release() != nullptr);
    if (!HasFailed)
      Diags.Reset(/*soft=*/true);
  }

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Info.getID() == diag::err_drv_no_input_files ||
        Info.getID() == diag::warn_drv_unused_argument)
      return;
    HasFailed |= Level >= DiagnosticsEngine::Error;
    Client.HandleDiagnostic(Level, Info);
  }

private:
  DiagnosticsEngine &Diags;
  DiagnosticConsumer &Client;
  std::unique_ptr<DiagnosticConsumer> Owned;
  bool HasFailed;
};

} // namespace

Driver::InputList DeviceSources::getInputs(const ToolChain &TC) {
  for (Arg *A : Args) {
    if (!A->getOption().matches(OPT__DASH_DASH)) {
      InputArgs.append(A);
      continue;
    }
    for (StringRef File : A->getValues())
      InputArgs.AddPositionalArg(A, D.getOpts().getOption(OPT_INPUT), File);
  }
  Driver::InputList Inputs;
  D.BuildInputs(TC, InputArgs, Inputs);
  return Inputs;
}

/// The driver reads the flags and sets up the host's tool chain, in a
/// compilation that has no input. The device's actions are then added to that.
std::unique_ptr<Compilation> DeviceSources::buildForDevice() {
  if (const Arg *A =
          Args.getLastArg(OPT_offload_host_only, OPT_offload_host_device))
    D.Diag(diag::err_drv_unsupported_opt_for_target)
        << A->getAsString(Args) << Device.str();
  if (const Arg *A = Args.getLastArg(OPT_offload_targets_EQ);
      A && A->getNumValues() > 1)
    D.Diag(diag::err_drv_only_one_offload_target_supported);

  withholdArguments();
  // The last flag does nothing. The driver claims it unless it stops early, as
  // it does for --help.
  CommandLine.append({Args.MakeArgString("--target=" + getHost().str()),
                      "--rsp-quoting=posix"});
  std::unique_ptr<Compilation> C;
  {
    IdleDriverScope Idle(D.getDiags());
    C.reset(D.BuildCompilation(CommandLine));
  }
  if (unsigned Kinds = C->getActiveOffloadKinds())
    D.Diag(diag::err_drv_mix_offload)
        << Device.str()
        << Action::GetOffloadKindName(
               static_cast<Action::OffloadKind>(llvm::bit_floor(Kinds)));
  if (D.getDiags().hasErrorOccurred() ||
      !C->getArgs().getLastArgNoClaim(OPT_rsp_quoting)->isClaimed())
    return C;

  DeviceTools = std::make_unique<DeviceToolChain>(
      *C, llvm::Triple(Device.normalize()),
      Args.getLastArgValue(OPT_offload_arch_EQ));
  buildDeviceActions(*C, *DeviceTools, getInputs(*DeviceTools));
  if (Args.hasArg(OPT_ccc_print_phases))
    D.PrintActions(*C);
  else
    buildDeviceJobs(*C);
  return C;
}
