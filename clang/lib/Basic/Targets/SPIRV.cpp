//===- SPIRV.cpp - SPIR-V as a target of Clang ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRV.h"
#include "clang/Basic/Builtins.h"
#include "clang/Basic/Diagnostic.h"
#include "clang/Basic/MacroBuilder.h"
#include "clang/Basic/TargetBuiltins.h"
#include "llvm/ADT/APFloat.h"

using namespace clang;
using namespace clang::targets;

namespace {

/// LLVM's address spaces, by the storage class that each stands for.
enum StorageClass : unsigned {
  Function = 0,
  CrossWorkgroup = 1,
  UniformConstant = 2,
  Workgroup = 3,
  Generic = 4,
  DeviceOnly = 5,
  HostOnly = 6,
};

struct AddressSpaceMap {
  constexpr explicit AddressSpaceMap(StorageClass Unqualified) {
    set(LangAS::Default, Unqualified);

    set(LangAS::opencl_private, Function);
    set(LangAS::opencl_global, CrossWorkgroup);
    set(LangAS::opencl_constant, UniformConstant);
    set(LangAS::opencl_local, Workgroup);
    set(LangAS::opencl_generic, Generic);
    set(LangAS::opencl_global_device, DeviceOnly);
    set(LangAS::opencl_global_host, HostOnly);

    set(LangAS::cuda_device, CrossWorkgroup);
    // A __constant__ variable may be reached through a plain pointer, and
    // UniformConstant cannot be cast to Generic.
    set(LangAS::cuda_constant, CrossWorkgroup);
    set(LangAS::cuda_shared, Workgroup);

    set(LangAS::sycl_private, Function);
    set(LangAS::sycl_global, CrossWorkgroup);
    set(LangAS::sycl_local, Workgroup);
    set(LangAS::sycl_global_device, DeviceOnly);
    set(LangAS::sycl_global_host, HostOnly);
  }

  constexpr void set(LangAS Source, StorageClass Target) {
    Table[static_cast<unsigned>(Source)] = Target;
  }

  LangASMap Table = {};
};

} // namespace

// OpenCL gives every pointer an address space by its own rules. In the
// single-source languages, a plain pointer may point anywhere.
static constexpr AddressSpaceMap OpenCLMap(Function);
static constexpr AddressSpaceMap SingleSourceMap(Generic);

/// "spirv" is short for "spirv64". The rest of Clang would take it for HLSL's
/// target.
static llvm::Triple withPointerWidth(llvm::Triple Triple) {
  if (Triple.isSPIRVLogical()) {
    StringRef Version = Triple.getArchName().substr(StringRef("spirv").size());
    Triple.setArchName(Version.empty() ? "spirv64"
                                       : "spirv64v" + Version.str());
  }
  return Triple;
}

SPIRVComputeTargetInfo::SPIRVComputeTargetInfo(const llvm::Triple &Triple)
    : TargetInfo(withPointerWidth(Triple)) {
  bool Is32Bit = Triple.getArch() == llvm::Triple::spirv32;
  PointerWidth = PointerAlign = Is32Bit ? 32 : 64;
  SizeType = Is32Bit ? UnsignedInt : UnsignedLong;
  PtrDiffType = IntPtrType = Is32Bit ? SignedInt : SignedLong;
  LongWidth = LongAlign = 64;
  MaxAtomicPromoteWidth = MaxAtomicInlineWidth = 64;

  HasFloat16 = HasFastHalfType = true;
  HasBFloat16 = true;
  BFloat16Width = BFloat16Align = 16;
  BFloat16Format = &llvm::APFloat::BFloat();

  TLSSupported = VLASupported = false;
  NoAsmVariants = true;
  AddrSpaceMap = &OpenCLMap.Table;
  UseAddrSpaceMapMangling = true;
  resetDataLayout();
}

static constexpr llvm::StringLiteral Processors[] = {"generic", "gpu"};

bool SPIRVComputeTargetInfo::isValidCPUName(StringRef Name) const {
  return llvm::is_contained(Processors, Name);
}

void SPIRVComputeTargetInfo::fillValidCPUList(
    SmallVectorImpl<StringRef> &Names) const {
  llvm::append_range(Names, Processors);
}

void SPIRVComputeTargetInfo::adjust(DiagnosticsEngine &Diags, LangOptions &Opts,
                                    const TargetInfo *Host) {
  if (Opts.isTargetDevice())
    AddrSpaceMap = &SingleSourceMap.Table;
  TargetInfo::adjust(Diags, Opts, Host);

  // Each of these would need a run-time library.
  if (Opts.OpenCL) {
    Opts.RTTI = Opts.RTTIData = false;
    Opts.setRegisterStaticDestructors(
        LangOptions::RegisterStaticDestructorsKind::None);
    if (llvm::is_contained({LangOptions::CX_None, LangOptions::CX_Full},
                           Opts.getComplexRange()))
      Opts.setComplexRange(LangOptions::CX_Improved);
  }

  if (Host && Host->getMaxPointerWidth() != getMaxPointerWidth())
    Diags.Report(Diags.getCustomDiagID(
        DiagnosticsEngine::Error,
        "device '%0' and host '%1' have pointers of different widths"))
        << getTriple().str() << Host->getTriple().str();
}

// Host and device pass structs to each other, so they must lay them out alike.
void SPIRVComputeTargetInfo::setAuxTarget(const TargetInfo *Host) {
  const TransferrableTargetInfo Device = *this;
  copyAuxTarget(Host);
  HostHasInt128 = Host->hasInt128Type();
  // Otherwise Clang refuses a long double of 16 bytes, which the backend
  // narrows.
  HasFloat128 = Host->hasFloat128Type();

  // Not every host describes this type.
  BFloat16Width = Device.BFloat16Width;
  BFloat16Align = Device.BFloat16Align;
  BFloat16Format = Device.BFloat16Format;
}

// For address spaces that are written as numbers.
bool SPIRVComputeTargetInfo::isAddressSpaceSupersetOf(LangAS Outer,
                                                      LangAS Inner) const {
  auto Is = [](LangAS Given, std::initializer_list<unsigned> Classes) {
    return isTargetAddressSpace(Given) &&
           llvm::is_contained(Classes, toTargetAddressSpace(Given));
  };
  return Outer == Inner ||
         ((Outer == LangAS::Default || Is(Outer, {Generic})) &&
          Is(Inner, {Function, CrossWorkgroup, Workgroup, Generic}));
}

std::optional<LangAS> SPIRVComputeTargetInfo::getConstantAddressSpace() const {
  // String literals must be able to become plain pointers, like __constant__.
  return AddrSpaceMap == &SingleSourceMap.Table ? LangAS::opencl_global
                                                : LangAS::Default;
}

void SPIRVComputeTargetInfo::setSupportedOpenCLOpts() {
  supportAllOpenCLOpts();
  // Portable code tests these macros, and would then call builtins that only
  // one vendor's driver has.
  for (auto &[Name, IsSupported] : getSupportedOpenCLOpts())
    if (Name.starts_with("cl_amd_") || Name.starts_with("cl_intel_"))
      IsSupported = false;
  // The backend expands the first, and the second is a core execution mode.
  getSupportedOpenCLOpts()["cl_amd_media_ops"] = true;
  getSupportedOpenCLOpts()["cl_intel_required_subgroup_size"] = true;
  if (getTriple().isVulkanOS())
    for (StringRef Name : {"__opencl_c_pipes", "__opencl_c_device_enqueue"})
      getSupportedOpenCLOpts()[Name] = false;
  // The portable profile has what -mattr says, and what can be emulated.
  static constexpr std::pair<llvm::StringLiteral, llvm::StringLiteral>
      Optional[] = {{"cl_khr_fp16", "half"},
                    {"cl_khr_fp64", "double"},
                    {"__opencl_c_fp64", "double"},
                    {"cl_khr_subgroups", "subgroups"},
                    {"__opencl_c_subgroups", "subgroups"}};
  if (getTriple().isVulkanOS() && getTriple().isArch32Bit())
    for (auto [Name, Feature] : Optional)
      getSupportedOpenCLOpts()[Name] =
          getTargetOpts().FeatureMap.lookup(Feature);
  // OpenCL lets OpImageWrite have a level, but spirv-val does not.
  getSupportedOpenCLOpts()["cl_khr_mipmap_image_writes"] = false;
}

static void defineTargetName(MacroBuilder &Builder, const Twine &Name,
                             const LangOptions &Opts) {
  if (Opts.GNUMode)
    Builder.defineMacro(Name);
  Builder.defineMacro("__" + Name);
  Builder.defineMacro("__" + Name + "__");
}

void SPIRVComputeTargetInfo::getTargetDefines(const LangOptions &Opts,
                                              MacroBuilder &Builder) const {
  defineTargetName(Builder, "SPIRV", Opts);
  defineTargetName(Builder, "SPIRV" + Twine(getMaxPointerWidth()), Opts);
}

// Each generated file declares a string table of the same name.
#define GET_BUILTIN_STR_TABLE
namespace common {
#include "clang/Basic/BuiltinsSPIRVCommon.inc"
} // namespace common
namespace vulkan {
#include "clang/Basic/BuiltinsSPIRVVK.inc"
} // namespace vulkan
namespace opencl {
#include "clang/Basic/BuiltinsSPIRVCL.inc"
} // namespace opencl
#undef GET_BUILTIN_STR_TABLE

#define GET_BUILTIN_INFOS
static constexpr Builtin::Info CommonBuiltins[] = {
#include "clang/Basic/BuiltinsSPIRVCommon.inc"
};
static constexpr Builtin::Info VulkanBuiltins[] = {
#include "clang/Basic/BuiltinsSPIRVVK.inc"
};
static constexpr Builtin::Info OpenCLBuiltins[] = {
#include "clang/Basic/BuiltinsSPIRVCL.inc"
};
#undef GET_BUILTIN_INFOS

llvm::SmallVector<Builtin::InfosShard>
SPIRVComputeTargetInfo::getTargetBuiltins() const {
  // In the order in which TargetBuiltins.h numbers them.
  return {{&common::BuiltinStrings, CommonBuiltins},
          {&vulkan::BuiltinStrings, VulkanBuiltins},
          {&opencl::BuiltinStrings, OpenCLBuiltins}};
}
