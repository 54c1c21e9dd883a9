//===- DeviceJobs.cpp - Offload actions that end in a module --------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "DeviceJobs.h"
#include "clang/Driver/Compilation.h"
#include "clang/Options/Options.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace clang;
using namespace clang::driver;
using namespace clang::options;
using namespace llvm::opt;

static const InputAction &getSource(const Action &Last) {
  const Action *Step = &Last;
  while (!isa<InputAction>(Step))
    Step = Step->getInputs().front();
  return cast<InputAction>(*Step);
}

static Action::OffloadKind getKind(types::ID Language) {
  if (types::isCuda(Language))
    return Action::OFK_Cuda;
  return types::isHIP(Language) ? Action::OFK_HIP : Action::OFK_None;
}

/// Returns an action that runs \p Last, and all before it, on \p Device.
static Action *offload(Compilation &C, const ToolChain &Device, Action &Last) {
  Action::OffloadKind Kind = Action::OFK_None;
  if (isa<LinkJobAction>(Last)) {
    // Each file has a language of its own.
    for (Action *&Input : Last.getInputs())
      Input = offload(C, Device, *Input);
  } else {
    Kind = getKind(getSource(Last).getType());
  }
  OffloadAction::DeviceDependences Dependences;
  Dependences.add(Last, Device, /*BoundArch=*/nullptr, Kind);
  return C.MakeAction<OffloadAction>(Dependences, Last.getType());
}

void spirv::buildDeviceActions(Compilation &C, const ToolChain &Device,
                               const Driver::InputList &Inputs) {
  C.getDriver().BuildActions(C, C.getArgs(), Inputs, C.getActions());
  for (Action *&Last : C.getActions())
    Last = offload(C, Device, *Last);
}

static const char *withExtension(const ArgList &Args, StringRef File,
                                 StringRef Extension) {
  SmallString<128> Path(File);
  llvm::sys::path::replace_extension(Path, Extension);
  return Args.MakeArgString(Path);
}

/// The name that a file beside the result of \p Source is derived from.
static StringRef getResultName(const ArgList &Args, StringRef Source) {
  return Args.getLastArgValue(OPT_o, llvm::sys::path::filename(Source));
}

static const char *getDependencyFile(const ArgList &Args, StringRef Source) {
  if (const Arg *Named = Args.getLastArg(OPT_MF))
    return Named->getValue();
  if (Args.hasArg(OPT_MD, OPT_MMD))
    return withExtension(Args, getResultName(Args, Source), "d");
  return Args.MakeArgString(Args.getLastArgValue(OPT_o, "-"));
}

static const char *getTraceFile(const ArgList &Args, StringRef Source) {
  StringRef Result = getResultName(Args, Source);
  SmallString<128> Path(Args.getLastArgValue(OPT_ftime_trace_EQ, Result));
  if (llvm::sys::fs::is_directory(Path))
    llvm::sys::path::append(Path, llvm::sys::path::filename(Result));
  else if (Args.hasArg(OPT_ftime_trace_EQ))
    return Args.MakeArgString(Path);
  return withExtension(Args, Path, "json");
}

static bool isFinal(const Compilation &C, const Action &Step) {
  return llvm::any_of(C.getActions(), [&](const Action *Offload) {
    return Offload->getInputs().front() == &Step;
  });
}

/// Gives a device's job the outputs that the driver keeps for the host's.
static void restoreOutputs(Compilation &C, Command &Job) {
  const auto &Step = cast<JobAction>(Job.getSource());
  const ArgList &Args = C.getArgs();
  const char *Source = Job.getInputInfos().front().getBaseInput();
  ArgStringList Flags = Job.getArguments();

  // k.o, and not k-cuda-spirv64.o.
  auto *Output = llvm::find(Flags, StringRef("-o"));
  if (Output != Flags.end() && isFinal(C, Step))
    Output[1] = C.getDriver().GetNamedOutputPath(
        C, Step, Source, /*BoundArch=*/"", /*AtTopLevel=*/true,
        /*MultipleArchs=*/false, /*NormalizedTriple=*/"");

  if (StringRef(Flags.front()) == "-cc1") {
    ArgStringList More;
    if (Step.isDeviceOffloading(Action::OFK_HIP) &&
        llvm::is_contained(Flags, StringRef("-MT")))
      More.append({"-dependency-file", getDependencyFile(Args, Source)});
    if (Args.hasArg(OPT_ftime_trace, OPT_ftime_trace_EQ)) {
      More.push_back(Args.MakeArgString(Twine("-ftime-trace=") +
                                        getTraceFile(Args, Source)));
      Args.addAllArgs(
          More, {OPT_ftime_trace_granularity_EQ, OPT_ftime_trace_verbose});
    }
    Flags.insert(Flags.begin() + 1, More.begin(), More.end());
  }
  Job.replaceArguments(Flags);
}

void spirv::buildDeviceJobs(Compilation &C) {
  C.getArgs().claimAllArgs(OPT_MF, OPT_ftime_trace, OPT_ftime_trace_EQ,
                           OPT_ftime_trace_granularity_EQ,
                           OPT_ftime_trace_verbose);
  C.getDriver().BuildJobs(C);
  for (Command &Job : C.getJobs())
    if (Job.getSource().getOffloadingDeviceKind() != Action::OFK_None)
      restoreOutputs(C, Job);
}
