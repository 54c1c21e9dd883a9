//===- Settings.cpp - The options of one compilation ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Settings.h"
#include "SPIRVTargetMachine.h"
#include "SPIRVTriple.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;
using namespace llvm::libspirv;

static std::string *findText(Settings &S, StringRef Name) {
  return StringSwitch<std::string *>(Name)
      .Case("march", &S.MArch)
      .Case("mcpu", &S.Processor)
      .Case("mtriple", &S.MTriple)
      .Case("spirv-max-version", &S.Backend.MaxVersion)
      .Default(nullptr);
}

static std::string *findList(Settings &S, StringRef Name) {
  return StringSwitch<std::string *>(Name)
      .Case("mattr", &S.Features)
      .Case("spirv-ext", &S.Backend.Extensions)
      .Case("avoid-spirv-capabilities", &S.Backend.AvoidedCapabilities)
      .Case("spv-allow-unknown-intrinsics", &S.Backend.UnknownIntrinsicPrefixes)
      .Default(nullptr);
}

static bool *findSwitch(Settings &S, StringRef Name) {
  return StringSwitch<bool *>(Name)
      .Case("spv-emit-nonsemantic-debug-info", &S.Backend.NonSemanticDebugInfo)
      .Case("spirv-emit-op-names", &S.Backend.NameAllValues)
      .Case("spirv-structurize", &S.Backend.Structurize)
      .Case("spv-allow-unknown-intrinsics", &S.Backend.AllowUnknownIntrinsics)
      .Case("catch-crashes", &S.CatchCrashes)
      .Default(nullptr);
}

Error libspirv::refuseOption(StringRef Flag, StringRef Cause) {
  return createStringError("the option '" + Flag + "' " + Cause);
}

static Error applyFlag(const char *Flag, Settings &S) {
  auto Refuse = [&](StringRef Cause) { return refuseOption(Flag, Cause); };
  StringRef Rest = Flag;
  if (is_contained({"-O0", "-O1", "-O2", "-O3", "-Os", "-Oz"}, Rest)) {
    S.Level = Rest.drop_front(2);
    return Error::success();
  }
  bool IsFlag = Rest.consume_front("--") || Rest.consume_front("-");
  auto [Name, Value] = Rest.split('=');
  std::string *Text = findText(S, Name);
  std::string *List = findList(S, Name);
  bool *Switch = findSwitch(S, Name);

  if (!IsFlag || (!Text && !List && !Switch)) {
    S.Others.push_back(Flag);
    return Error::success();
  }
  if (!Switch && !Rest.contains('='))
    return Refuse("needs a value after '='");
  if (!Text && !List && !is_contained({"", "true", "false"}, Value))
    return Refuse("must be true or false");

  if (Text)
    *Text = Value;
  if (List && !Value.empty())
    *List += (List->empty() ? "" : ",") + Value.str();
  if (Switch)
    *Switch = List || Value != "false";
  return Error::success();
}

Expected<Settings> Settings::parse(ArrayRef<const char *> Flags,
                                   bool TakesOthers) {
  Settings S;
  for (const char *Flag : Flags) {
    if (!Flag)
      return createStringError("an option is null");
    if (Error E = applyFlag(Flag, S))
      return E;
  }
  if (!TakesOthers && !S.Others.empty())
    return refuseOption(S.Others.front());
  if (Error E = S.check())
    return E;
  return S;
}

Error Settings::check() const {
  Expected<Triple> TT = chooseSPIRVTriple({MArch, MTriple, "", ""});
  if (!TT)
    return TT.takeError();
  if (Error E = SPIRV::Environment::create(*TT, Backend).takeError())
    return E;
  std::unique_ptr<MCSubtargetInfo> Known(
      SPIRV::getRegisteredTarget(*TT).createMCSubtargetInfo(*TT, "", ""));
  return SPIRV::checkProcessor(*Known, Processor, Features);
}
