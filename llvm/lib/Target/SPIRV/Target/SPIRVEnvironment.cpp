//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Target/SPIRVEnvironment.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace llvm::SPIRV;

static SmallVector<StringRef> splitList(StringRef List) {
  SmallVector<StringRef> Items;
  SplitString(List, Items, ", \t");
  return Items;
}

template <typename Range>
static Error misspelt(StringRef What, StringRef Name, const Range &Known) {
  StringRef Nearest = *min_element(Known, [&](StringRef A, StringRef B) {
    return Name.edit_distance_insensitive(A) <
           Name.edit_distance_insensitive(B);
  });
  return createStringError("unknown " + What + " '" + Name +
                           "'; did you mean '" + Nearest + "'?");
}

static Expected<ExtensionSet> parseExtensions(StringRef List) {
  ExtensionSet Allowed;
  for (StringRef Item : splitList(List)) {
    bool Allow = !Item.consume_front("-");
    Item.consume_front("+");
    bool IsKnown = false;
    for (auto [Index, Name] : enumerate(getExtensionNames())) {
      if (Item == Name || Item == "all" ||
          (Item == "khr" && Name.starts_with("SPV_KHR_"))) {
        Allowed[Index] = Allow;
        IsKnown = true;
      }
    }
    if (!IsKnown)
      return misspelt("extension", Item, getExtensionNames());
  }
  return Allowed;
}

static Expected<SmallVector<Word, 0>> parseCapabilities(StringRef List) {
  SmallVector<Word, 0> Values;
  for (StringRef Item : splitList(List)) {
    const EnumerantInfo *Found = findEnumerant(OperandKind::Capability, Item);
    if (!Found)
      return misspelt(
          "capability", Item,
          map_to_vector(getInfo(OperandKind::Capability).Enumerants,
                        [](auto &Info) { return StringRef(Info.Name); }));
    Values.push_back(Found->Value);
  }
  return Values;
}

static Expected<Word> parseMaxVersion(StringRef Text) {
  if (Text.empty())
    return NoVersion;
  StringRef Minor = Text;
  unsigned Number;
  if (!Minor.consume_front("1.") || Minor.getAsInteger(10, Number) ||
      Number > 6)
    return createStringError("unknown SPIR-V version '" + Text +
                             "'; there are 1.0 to 1.6");
  return makeVersion(1, Number);
}

namespace {

/// Keeps an option as text, once \p Parse has accepted it.
template <auto Parse> struct CheckedText : cl::parser<std::string> {
  using parser::parser;

  bool parse(cl::Option &Option, StringRef, StringRef Text,
             std::string &Value) {
    if (Error E = Parse(Text).takeError())
      return Option.error(toString(std::move(E)));
    Value = Text;
    return false;
  }
};

} // namespace

static cl::list<std::string, bool, CheckedText<parseExtensions>> ExtensionLists(
    "spirv-ext", cl::value_desc("all|khr|+NAME|-NAME,..."),
    cl::desc("The SPIR-V extensions that the module may use (default: none)"));

static cl::list<std::string, bool, CheckedText<parseCapabilities>> AvoidedLists(
    "avoid-spirv-capabilities", cl::value_desc("NAME,..."),
    cl::desc("SPIR-V capabilities to use only where no other would do"));

static cl::opt<std::string, false, CheckedText<parseMaxVersion>>
    MaxVersionText("spirv-max-version", cl::value_desc("1.N"),
                   cl::desc("The highest SPIR-V version to emit"));

static cl::opt<bool> NonSemanticDebug(
    "spv-emit-nonsemantic-debug-info",
    cl::desc("Write debug information as NonSemantic.Shader.DebugInfo.100"));

static cl::opt<bool>
    EmitNames("spirv-emit-op-names",
              cl::desc("Emit an OpName for every named value"));

static cl::opt<bool> StructurizeFlow(
    "spirv-structurize",
    cl::desc("Emit structured control flow for OpenCL too, as for Vulkan"));

static cl::list<std::string>
    UnknownIntrinsics("spv-allow-unknown-intrinsics", cl::ValueOptional,
                      cl::value_desc("PREFIX,..."),
                      cl::desc("Import unknown intrinsics, or those with these "
                               "prefixes, as functions"));

static cl::opt<bool> TranslatorCompatibility(
    "translator-compatibility-mode",
    cl::desc("No effect: the Khronos translator can always read the output"));

Options Options::fromCommandLine() {
  Options Given;
  Given.Extensions = join(ExtensionLists, ",");
  Given.AvoidedCapabilities = join(AvoidedLists, ",");
  Given.MaxVersion = MaxVersionText;
  Given.NonSemanticDebugInfo = NonSemanticDebug;
  Given.NameAllValues = EmitNames;
  Given.Structurize = StructurizeFlow;
  Given.AllowUnknownIntrinsics = UnknownIntrinsics.getNumOccurrences();
  Given.UnknownIntrinsicPrefixes = join(UnknownIntrinsics, ",");
  return Given;
}

static Word getVersion(const Triple &TT) {
  if (TT.getSubArch() == Triple::NoSubArch && TT.isVulkanOS())
    return makeVersion(1, TT.getOSVersion() == VersionTuple(1, 1)   ? 3
                          : TT.getOSVersion() == VersionTuple(1, 2) ? 5
                                                                    : 6);
  if (TT.getSubArch() == Triple::NoSubArch)
    return makeVersion(1, 4);
  return makeVersion(1, TT.getSubArch() - Triple::SPIRVSubArch_v10);
}

unsigned Environment::getDeviceWidths() const {
  if (!IsShader)
    return NativeShapes::AllWidths;
  return (has(FeatureInt8) ? 8 : 0) | (has(FeatureInt16) ? 16 : 0) | 32 |
         (has(FeatureInt64) ? 64 : 0);
}

static void describeVulkan(Environment &Env) {
  Env.IsShader = Env.IsStructured = true;
  Env.GlobalFormat = Env.PointerBits == 32 ? AddressFormat::ArrayOffset
                                           : AddressFormat::DeviceAddress;
  Env.PrivateFormat = AddressFormat::ArrayOffset;
  Env.Shapes.MaxLanes = 4;
  Env.Library = GLSLName;
  Env.Shapes.Widths = Env.getDeviceWidths();
  Env.Memory =
      Env.has(FeatureMemoryModel) ? MemoryModel::Vulkan : MemoryModel::GLSL450;
  // Before Vulkan 1.2, some features come with an extension.
  for (Extension Needed : {Extension::SPV_KHR_float_controls,
                           Extension::SPV_KHR_vulkan_memory_model,
                           Extension::SPV_KHR_8bit_storage})
    Env.Extensions.set(to_underlying(Needed));
  for (auto [Index, Name] : enumerate(getExtensionNames()))
    if (Name.starts_with("SPV_INTEL_"))
      Env.Extensions.reset(Index);
  // Vulkan takes no other debug information, and the reflection needs this too.
  Env.Requested.NonSemanticDebugInfo = true;
}

Expected<Environment> Environment::create(const Triple &TT,
                                          const Options &Given,
                                          const FeatureBitset &Features) {
  Environment Env;
  // This triple's data layout puts functions in CodeSectionINTEL.
  std::string Implied =
      TT.getVendor() == Triple::Intel ? "+SPV_INTEL_function_pointers," : "";
  if (Error E =
          parseExtensions(Implied + Given.Extensions).moveInto(Env.Extensions))
    return E;
  if (Error E = parseCapabilities(Given.AvoidedCapabilities)
                    .moveInto(Env.AvoidedCapabilities))
    return E;
  if (Error E = parseMaxVersion(Given.MaxVersion).moveInto(Env.Version))
    return E;
  Env.Requested = Given;
  if (Given.RaisesVersion)
    Env.HighestVersion = std::min(Env.Version, makeVersion(1, 6));
  Env.Version = std::min(Env.Version, getVersion(TT));
  Env.PointerBits = TT.getArch() == Triple::spirv32 ? 32 : 64;
  Env.Features = Features;
  Env.IsStructured = Given.Structurize;
  if (TT.isVulkanOS())
    describeVulkan(Env);
  if (Env.Requested.NonSemanticDebugInfo)
    Env.Extensions.set(to_underlying(Extension::SPV_KHR_non_semantic_info));
  return Env;
}

Environment Environment::forHLSL(const FeatureBitset &Features) const {
  Environment Env = *this;
  Env.IsHLSL = true;
  Env.PointerBits = 32;
  Env.Features = Features;
  describeVulkan(Env);
  // Clang allows every extension. These would ask something of the device that
  // the source does not.
  for (Extension Needless :
       {Extension::SPV_EXT_optnone, Extension::SPV_KHR_expect_assume,
        Extension::SPV_KHR_fma, Extension::SPV_KHR_linkonce_odr})
    Env.Extensions.reset(to_underlying(Needless));
  // And only a source that uses what these have gets them.
  for (Extension Needed : {Extension::SPV_EXT_descriptor_indexing,
                           Extension::SPV_EXT_shader_image_int64,
                           Extension::SPV_KHR_compute_shader_derivatives,
                           Extension::SPV_KHR_maximal_reconvergence})
    Env.Extensions.set(to_underlying(Needed));
  return Env;
}

bool Environment::allows(OperandKind Kind, Word Enumerant) const {
  const EnumerantInfo *Info = findEnumerant(Kind, Enumerant);
  return Info && isAvailable(Info->Needs, Version, Extensions) &&
         (IsShader || !isOnlyForShaders(Info->Needs));
}

bool Environment::allowsUnknownIntrinsic(StringRef Name) const {
  SmallVector<StringRef> Prefixes =
      splitList(Requested.UnknownIntrinsicPrefixes);
  return Requested.AllowUnknownIntrinsics &&
         (Prefixes.empty() ||
          any_of(Prefixes, [&](StringRef P) { return Name.starts_with(P); }));
}

StringRef SPIRV::getDefaultProcessor(const Triple &TT) {
  return TT.isVulkanOS() && TT.getArch() == Triple::spirv32 ? "gpu" : "generic";
}

StringRef SPIRV::getDefaultFeatures(const Triple &TT) {
  if (!TT.isVulkanOS() || TT.getArch() == Triple::spirv32)
    return "";
  return "+atomics64,+double,+float-controls,+half,+int8,+int16,+int64,"
         "+memory-model,+storage8,+storage16,+subgroups,";
}

template <typename Entry>
static Error checkName(StringRef What, StringRef Name, ArrayRef<Entry> Table) {
  auto Known =
      map_to_vector(Table, [](const Entry &Row) { return StringRef(Row.Key); });
  return is_contained(Known, Name) ? Error::success()
                                   : misspelt(What, Name, Known);
}

Error SPIRV::checkProcessor(const MCSubtargetInfo &Known, StringRef Processor,
                            StringRef Features) {
  for (StringRef Item : splitList(Features))
    if (Error E = checkName("feature",
                            Item.drop_front(SubtargetFeatures::hasFlag(Item)),
                            Known.getAllProcessorFeatures()))
      return E;
  return Processor.empty() ? Error::success()
                           : checkName("processor", Processor,
                                       Known.getAllProcessorDescriptions());
}
