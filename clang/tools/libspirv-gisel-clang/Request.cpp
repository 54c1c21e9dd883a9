//===- Request.cpp - The options of a compilation from source -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Request.h"
#include "Files.h"
#include "SPIRVTriple.h"
#include "clang/Options/Options.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::libspirv;
using namespace clang::options;
namespace types = clang::driver::types;

static constexpr ID SafeFlags[] = {
    // The preprocessor and the language.
    OPT_D, OPT_U, OPT_I, OPT_isystem, OPT_include, OPT_std_EQ, OPT_opencl_Group,
    OPT_offload_arch_EQ, OPT_fgpu_rdc, OPT_ftemplate_depth_EQ,
    OPT_fconstexpr_depth_EQ, OPT_fconstexpr_steps_EQ,
    // Messages.
    OPT_W_Group, OPT_w, OPT_pedantic_Group, OPT_ferror_limit_EQ,
    // The code.
    OPT_O_Group, OPT_g_Flag, OPT_gN_Group, OPT_ffast_math, OPT_fno_fast_math,
    OPT_ffp_contract, OPT_funroll_loops, OPT_fno_unroll_loops, OPT_emit_llvm};

static Expected<types::ID> getLanguage(const opt::ArgList &Args,
                                       StringRef Name) {
  const opt::Arg *Stated = Args.getLastArg(OPT_x);
  types::ID Language =
      Stated
          ? types::lookupTypeForTypeSpecifier(Stated->getValue())
          : types::lookupTypeForExtension(sys::path::extension(Name).substr(1));
  if (is_contained(
          {types::TY_CL, types::TY_CLCXX, types::TY_CUDA, types::TY_HIP},
          Language))
    return Language;
  if (Stated)
    return refuseOption(Stated->getAsString(Args),
                        "names none of cl, clcpp, cuda and hip");
  return types::TY_CL;
}

static Expected<Triple> getTarget(Settings Given, const opt::ArgList &Args) {
  Given.MTriple = Args.getLastArgValue(OPT_target, Given.MTriple).str();
  if (Error E = Given.check())
    return E;
  return chooseSPIRVTriple({Given.MArch, Given.MTriple, "", ""});
}

Expected<Request> Request::parse(const Settings &Given, StringRef Name,
                                 StringSaver &Strings) {
  Request Asked;
  SmallVector<const char *> Flags;
  for (StringRef Flag : Given.Others) {
    if (Flag.consume_front("--symbol="))
      Asked.Symbols.push_back(Flag);
    else
      Flags.push_back(Flag.data());
  }
  unsigned Missing, MissingCount;
  opt::InputArgList Args = clang::getDriverOptTable().ParseArgs(
      Flags, Missing, MissingCount, opt::Visibility(ClangOption));
  if (MissingCount)
    return refuseOption(Flags[Missing], "needs a value");
  Triple Target;
  if (Error E = getTarget(Given, Args).moveInto(Target))
    return E;
  if (Error E = getLanguage(Args, Name).moveInto(Asked.Language))
    return E;
  Asked.ReadsDisk = Args.hasArg(OPT_I, OPT_isystem);
  Asked.EmitsIR = Args.hasArg(OPT_emit_llvm);

  auto Add = [&](const Twine &Flag) {
    Asked.Command.push_back(Strings.save(Flag).data());
  };
  // The given headers are in the current folder, and <name> finds them too.
  Asked.Command = {"clang",
                   "-c",
                   "-nostdlibinc",
                   "--no-default-config",
                   "-I.",
                   "-resource-dir",
                   ResourceFolder.data()};
  Add("--target=" + Target.str());
  if (!Given.Level.empty())
    Add("-O" + Given.Level);
  if (!Given.Processor.empty())
    Add("-mcpu=" + Given.Processor);
  if (!Given.Features.empty())
    Add("-mattr=" + Given.Features);
  for (const opt::Arg *A : Args) {
    auto Matches = [&](ID Flag) { return A->getOption().matches(Flag); };
    if (Matches(OPT_target) || Matches(OPT_x))
      continue;
    if (none_of(SafeFlags, Matches))
      return refuseOption(A->getAsString(Args),
                          Matches(OPT_UNKNOWN) || Matches(OPT_INPUT)
                              ? "is unknown"
                              : "is not one that the library takes");
    opt::ArgStringList Words;
    A->render(Args, Words);
    for (const char *Word : Words)
      Add(Word);
  }
  Asked.Command.append({"-x", types::getTypeName(Asked.Language), "--"});
  Add(Name);
  return Asked;
}
