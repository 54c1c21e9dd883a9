//===- Request.cpp - The options of a compilation from source -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Request.h"
#include "Files.h"
#include "RuntimeFlags.h"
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
    OPT_fapprox_func, OPT_freciprocal_math, OPT_ffp_contract,
    OPT_foffload_uniform_block, OPT_funroll_loops, OPT_fno_unroll_loops,
    OPT_emit_llvm};

/// Those that only HLSL has, which takes DXC's spellings.
static constexpr ID SafeShaderFlags[] = {
    OPT_target_profile,
    OPT_dxc_entrypoint,
    OPT_dxc_hlsl_version,
    OPT_enable_16bit_types,
    OPT_spirv,
    OPT_fspv_extension_EQ,
    OPT_fspv_target_env_EQ,
    OPT_fhlsl_spv_enable_maximal_reconvergence,
    OPT_fhlsl_spv_use_unknown_image_format,
    OPT_dxc_col_major,
    OPT_dxc_row_major,
    OPT_dxc_gis,
    OPT__SLASH_O};

static Expected<types::ID> getLanguage(const char *Stated, StringRef Name) {
  types::ID Language =
      Stated
          ? types::lookupTypeForTypeSpecifier(Stated)
          : types::lookupTypeForExtension(sys::path::extension(Name).substr(1));
  if (is_contained({types::TY_CL, types::TY_CLCXX, types::TY_CUDA,
                    types::TY_HIP, types::TY_HLSL},
                   Language))
    return Language;
  if (Stated)
    return refuseOption(std::string("-x ") + Stated,
                        "names none of cl, clcpp, cuda, hip and hlsl");
  return types::TY_CL;
}

static Expected<opt::InputArgList> parseSafely(ArrayRef<const char *> Flags,
                                               bool IsHLSL) {
  unsigned Missing, MissingCount;
  opt::InputArgList Args = clang::getDriverOptTable().ParseArgs(
      Flags, Missing, MissingCount,
      opt::Visibility(IsHLSL ? DXCOption : ClangOption));
  if (MissingCount)
    return refuseOption(Flags[Missing], "needs a value");
  for (const opt::Arg *A : Args) {
    auto Matches = [&](ID Flag) { return A->getOption().matches(Flag); };
    if (Matches(OPT_UNKNOWN) || Matches(OPT_INPUT))
      return refuseOption(A->getAsString(Args));
    if (none_of(SafeFlags, Matches) &&
        (IsHLSL ? none_of(SafeShaderFlags, Matches) : !Matches(OPT_target)))
      return refuseOption(A->getAsString(Args),
                          "is not one that the library takes");
  }
  return Args;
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
  const char *Stated = nullptr;
  for (size_t I = 0; I != Given.Others.size(); ++I) {
    StringRef Flag = Given.Others[I];
    if (Flag.consume_front("--symbol="))
      Asked.Symbols.push_back(Flag);
    else if (Flag == "-x" && I + 1 != Given.Others.size())
      Stated = Given.Others[++I];
    else if (Flag.consume_front("-x"))
      Stated = Flag.data();
    else
      Flags.push_back(Flag.data());
  }
  if (Error E = getLanguage(Stated, Name).moveInto(Asked.Language))
    return E;
  Flags = respellRuntimeFlags(Flags, Asked.Language, Strings);
  bool IsHLSL = Asked.Language == types::TY_HLSL;
  Expected<opt::InputArgList> Args = parseSafely(Flags, IsHLSL);
  if (!Args)
    return Args.takeError();
  Asked.ReadsDisk = Args->hasArg(OPT_I, OPT_isystem);
  Asked.EmitsIR = Args->hasArg(OPT_emit_llvm);

  auto Add = [&](const Twine &Flag) {
    Asked.Command.push_back(Strings.save(Flag).data());
  };
  // The given headers are in the current folder, and <name> finds them too.
  Asked.Command = {"clang", "--no-default-config", "-I.", "-resource-dir",
                   ResourceFolder.data()};
  if (!Given.Level.empty())
    Add("-O" + Given.Level);
  if (!Given.Processor.empty())
    Add("-mcpu=" + Given.Processor);
  if (!Given.Features.empty())
    Add("-mattr=" + Given.Features);
  append_range(Asked.Command, Flags);

  // The driver is not told the source's name, which might look like a flag.
  if (IsHLSL) {
    if (!Given.MTriple.empty() || !Given.MArch.empty())
      return createStringError("HLSL takes -T and -fspv-target-env, and no "
                               "triple");
    Asked.Command.append(
        {"--driver-mode=dxc", "-spirv", "--start-no-unused-arguments", "-Vd",
         "--end-no-unused-arguments", "-Fo", "source.spv", "source.hlsl"});
    return Asked;
  }
  Expected<Triple> Target = getTarget(Given, *Args);
  if (!Target)
    return Target.takeError();
  Add("--target=" + Target->str());
  Asked.Command.append({"-c", "-nostdlibinc", "-x",
                        types::getTypeName(Asked.Language), "source"});
  return Asked;
}
