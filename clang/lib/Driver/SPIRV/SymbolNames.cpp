//===- SymbolNames.cpp - What the name of a symbol says -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SymbolNames.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Demangle/StringViewExtras.h"

using namespace clang::driver;
using llvm::demangle;
using llvm::itanium_demangle::starts_with;

static bool contains(std::string_view Text, std::string_view Part) {
  return Text.find(Part) != std::string_view::npos;
}

std::string spirv::getOwner(const std::string &Name) {
  for (std::string_view Prefix : {"__clang_ocl_kern_imp_", "__variable_"})
    if (starts_with(Name, Prefix))
      return Name.substr(Prefix.size());
  return Name;
}

std::string spirv::quote(const std::string &Name) {
  return "'" + demangle(getOwner(Name)) + "'";
}

bool spirv::isFileLocal(const std::string &Name) {
  std::string Source = demangle(Name);
  // The L that marks a static name is the only one that demangling ignores.
  for (size_t I = 0; I != Name.size(); ++I)
    if (Name[I] == 'L' && demangle(std::string(Name).erase(I, 1)) == Source)
      return true;
  // Clang numbers the unnamed types of a file as $_0, $_1 and so on.
  return contains(Source, "(anonymous namespace)") || contains(Source, "$_");
}

bool spirv::isDefinedWhereUsed(const std::string &Name) {
  if (isFileLocal(Name))
    return false;
  // A function's variable, or its guard, is exported only if that is inline.
  if (starts_with(Name, "_ZZ") || starts_with(Name, "_ZGV"))
    return true;
  llvm::ItaniumPartialDemangler Parts;
  if (Parts.partialDemangle(Name.c_str()))
    return false;
  // Only the name of a template has a return type, and a kernel's is void.
  return Parts.isFunction() ? starts_with(demangle(Name), "void ")
                            : contains(demangle(Name), "<");
}
