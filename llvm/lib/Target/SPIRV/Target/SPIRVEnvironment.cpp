//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Target/SPIRVEnvironment.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {

/// Reads a list such as "all,-SPV_KHR_shader_clock".
struct ExtensionParser : cl::parser<std::string> {
  using parser::parser;

  static Expected<ExtensionSet> parseList(StringRef List) {
    ArrayRef<StringLiteral> Names = getExtensionNames();
    ExtensionSet Allowed;
    SmallVector<StringRef> Items;
    List.split(Items, ',', -1, /*KeepEmpty=*/false);
    for (StringRef Item : Items) {
      Item = Item.trim();
      bool Allow = !Item.consume_front("-");
      Item.consume_front("+");
      bool Known = false;
      for (auto [Index, Name] : enumerate(Names)) {
        if (Item == Name || Item == "all" ||
            (Item == "khr" && Name.starts_with("SPV_KHR_"))) {
          Allowed[Index] = Allow;
          Known = true;
        }
      }
      if (Known)
        continue;
      StringRef Nearest = *min_element(Names, [&](StringRef A, StringRef B) {
        return Item.edit_distance_insensitive(A) <
               Item.edit_distance_insensitive(B);
      });
      return createStringError("unknown extension '" + Item +
                               "'; did you mean '" + Nearest + "'?");
    }
    return Allowed;
  }

  bool parse(cl::Option &Option, StringRef, StringRef Text,
             std::string &Value) {
    if (Error E = parseList(Text).takeError())
      return Option.error(toString(std::move(E)));
    Value = Text;
    return false;
  }
};

} // namespace

static cl::list<std::string, bool, ExtensionParser> ExtensionLists(
    "spirv-ext", cl::value_desc("all|khr|+NAME|-NAME,..."),
    cl::desc("The SPIR-V extensions that the module may use (default: none)"));

static Word getVersion(const Triple &TT) {
  if (TT.getSubArch() == Triple::NoSubArch)
    return makeVersion(1, 4);
  return makeVersion(1, TT.getSubArch() - Triple::SPIRVSubArch_v10);
}

Environment::Environment(const Triple &TT)
    : Version(getVersion(TT)),
      PointerBits(TT.getArch() == Triple::spirv32 ? 32 : 64),
      IsVulkan(TT.getOS() == Triple::Vulkan),
      Extensions(
          cantFail(ExtensionParser::parseList(join(ExtensionLists, ",")))) {}
