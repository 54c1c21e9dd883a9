//===- InProcessJobs.cpp - Keep every job in this process -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "InProcessJobs.h"
#include "Driver/SPIRV/LinkCommand.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/Tool.h"
#include "clang/Driver/ToolChain.h"
#include "llvm/Support/Path.h"
#include <dlfcn.h>

using namespace clang;
using namespace clang::driver;
using llvm::opt::ArgStringList;

static constexpr llvm::StringLiteral LinkerName = "spirv-link";

static void reportError(const Driver &D, const Twine &Message) {
  DiagnosticsEngine &Diags = D.getDiags();
  Diags.Report(Diags.getCustomDiagID(DiagnosticsEngine::Error, "%0"))
      << Message.str();
}

// The packaged driver makes no link job unless it finds a spirv-link. The build
// sends its ToolChain::GetProgramPath here, to be told that this program is it.
std::string findProgram(const ToolChain &TC,
                        const char *Name) asm("__real_" GET_PROGRAM_PATH);
std::string findProgramOrSelf(const ToolChain &TC,
                              const char *Name) asm("__wrap_" GET_PROGRAM_PATH);

std::string findProgramOrSelf(const ToolChain &TC, const char *Name) {
  return Name == LinkerName ? TC.getDriver().getClangProgramPath()
                            : findProgram(TC, Name);
}

/// SPIRV-Tools takes milliseconds to load, so only a link pays for it.
static spirv::LinkFunction loadLinker(const Driver &D) {
  SmallString<128> Path(D.Dir);
  llvm::sys::path::append(Path, SPIRV_LINKER_PATH);
  void *Library = dlopen(Path.c_str(), RTLD_LAZY);
  void *Function = Library ? dlsym(Library, "clangLinkSPIRV") : nullptr;
  if (!Function)
    reportError(D, Twine("cannot load the SPIR-V linker: ") + dlerror());
  return reinterpret_cast<spirv::LinkFunction>(Function);
}

static bool isCC1(const Command &Job) {
  return !Job.getArguments().empty() &&
         StringRef(Job.getArguments().front()) == "-cc1";
}

/// For HLSL's -Fo with -Fc, the driver would assemble the text that the first
/// job wrote. There is no assembler, so that job runs again for the binary.
static ArgStringList compileAgain(const Compilation &C,
                                  const Command &Assembler) {
  ArgStringList Args = C.getJobs().begin()->getArguments();
  llvm::erase(Args, StringRef("-S"));
  Args.append(
      {"-emit-obj", "-w", "-o",
       C.getArgs().MakeArgString(Assembler.getOutputFilenames().front())});
  return Args;
}

static std::unique_ptr<Command> createCC1(const Command &Job,
                                          ArgStringList Args, bool IsOnlyJob) {
  // Leaving the memory to the end of the process only suits a single file.
  if (!IsOnlyJob)
    llvm::erase(Args, StringRef("-disable-free"));
  return std::make_unique<CC1Command>(
      Job.getSource(), Job.getCreator(), ResponseFileSupport::None(),
      Job.getExecutable(), Args, Job.getInputInfos());
}

void driver::keepJobsInProcess(Compilation &C) {
  const Driver &D = C.getDriver();
  SmallVector<std::unique_ptr<Command>> Jobs;
  for (const Command &Job : C.getJobs()) {
    if (isCC1(Job)) {
      Jobs.push_back(
          createCC1(Job, Job.getArguments(), C.getJobs().size() == 1));
    } else if (D.IsDXCMode() && isa<AssembleJobAction>(Job.getSource()) &&
               Jobs.size() == 1) {
      Jobs.push_back(createCC1(Job, compileAgain(C, Job), /*IsOnlyJob=*/false));
    } else if (Job.getCreator().getShortName() == LinkerName) {
      Jobs.push_back(std::make_unique<spirv::LinkCommand>(Job, loadLinker(D)));
    } else {
      reportError(D, "this needs '" +
                         llvm::sys::path::filename(Job.getExecutable()) +
                         "', but this clang runs no other program");
      return;
    }
  }

  C.getJobs().clear();
  for (std::unique_ptr<Command> &Job : Jobs)
    C.addCommand(std::move(Job));
}
