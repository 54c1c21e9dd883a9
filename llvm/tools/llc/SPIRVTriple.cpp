//===- SPIRVTriple.cpp - Choose the triple to compile for -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRVTriple.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Module.h"
#include <optional>

using namespace llvm;

/// A pointer width in bits, or nothing if it is left open.
using PointerWidth = std::optional<unsigned>;

static bool namesMachine(const Triple &TT) {
  return !TT.getArchName().empty() && TT.getArchName() != "unknown";
}

static PointerWidth getWidth(const Triple &TT) {
  if (!TT.isSPIROrSPIRV() || TT.isSPIRVLogical())
    return std::nullopt;
  return TT.getArchPointerBitWidth();
}

static Expected<PointerWidth> getRequestedWidth(StringRef MArch,
                                                const Triple &MTriple) {
  if (namesMachine(MTriple) && !MTriple.isSPIROrSPIRV())
    return createStringError("-mtriple=" + MTriple.str() +
                             " is not a SPIR-V triple");
  if (MArch.empty() || MArch == "spirv")
    return getWidth(MTriple);
  if (MArch != "spirv32" && MArch != "spirv64")
    return createStringError("-march=" + MArch +
                             " is not spirv, spirv32 or spirv64");

  PointerWidth Width = getWidth(Triple(MArch));
  if (getWidth(MTriple) && getWidth(MTriple) != Width)
    return createStringError("-march=" + MArch +
                             " contradicts -mtriple=" + MTriple.str());
  return Width;
}

static Expected<PointerWidth> getInputWidth(const Triple &TT,
                                            StringRef LayoutString) {
  if (namesMachine(TT) && !TT.isSPIROrSPIRV())
    return createStringError("the input was made for '" + TT.str() +
                             "', not for SPIR-V or SPIR");
  if (getWidth(TT) || LayoutString.empty())
    return getWidth(TT);

  Expected<DataLayout> Layout = DataLayout::parse(LayoutString);
  if (!Layout)
    return Layout.takeError();
  unsigned Width = Layout->getPointerSizeInBits();
  if (Layout->isBigEndian() || (Width != 32 && Width != 64))
    return createStringError(
        "the input's data layout is for another machine: SPIR-V is "
        "little-endian, with pointers of 32 or 64 bits");
  return Width;
}

/// Returns "1.2" for "spirv1.2" and "spirv64v1.2", and "" for "spirv64".
static StringRef getVersionName(const Triple &TT) {
  if (TT.getSubArch() == Triple::NoSubArch)
    return "";
  return TT.getArchName().take_back(StringRef("1.0").size());
}

Expected<Triple> llvm::chooseSPIRVTriple(const SPIRVTargetRequest &Request) {
  Triple MTriple(Triple::normalize(Request.MTriple));
  Triple InputTriple(Triple::normalize(Request.InputTriple));

  PointerWidth Requested, Input;
  if (Error E = getRequestedWidth(Request.MArch, MTriple).moveInto(Requested))
    return E;
  if (Error E =
          getInputWidth(InputTriple, Request.InputDataLayout).moveInto(Input))
    return E;
  if (Requested && Input && Requested != Input) {
    Error Conflict = createStringError(
        "the input has %u-bit pointers, but the target has %u-bit pointers; "
        "-march=spirv follows the input",
        *Input, *Requested);
    if (!Request.Warn)
      return Conflict;
    Request.Warn(toString(std::move(Conflict)));
  }

  Triple Result = Request.MTriple.empty() ? InputTriple : MTriple;

  // Only with this architecture is a module without entry points a library.
  if (Result.isSPIRVLogical() && Result.isVulkanOS() && !Requested &&
      Input != 32U)
    return Result;
  std::string Arch = "spirv" + utostr(Requested.value_or(Input.value_or(64)));
  if (StringRef Version = getVersionName(Result); !Version.empty())
    Arch += "v" + Version.str();
  Result.setArchName(Arch);
  return Triple(Result.normalize());
}

bool llvm::chooseVulkanForShaders(const Module &M, Triple &TT) {
  if (TT.isVulkanOS() || none_of(M, [](const Function &F) {
        return F.hasFnAttribute("hlsl.shader");
      }))
    return false;
  TT.setOS(Triple::Vulkan);
  return true;
}
