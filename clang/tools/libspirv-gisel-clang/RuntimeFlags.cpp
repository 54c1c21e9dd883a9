//===- RuntimeFlags.cpp - The flags of other run-time compilers -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RuntimeFlags.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
namespace types = clang::driver::types;

namespace {

struct Spelling {
  /// Without their dashes. One that ends in '=' or '_' is followed by a value.
  StringLiteral Names;
  /// The value is joined to the last of these. A flag with none has no effect.
  StringLiteral ForClang;
};

} // namespace

static constexpr Spelling NVRTCFlags[] = {
    {"arch=sm_ arch=compute_ gpu-architecture=sm_ gpu-architecture=compute_",
     "--offload-arch=sm_"},
    {"D= define-macro=", "-D"},
    {"U= undefine-macro=", "-U"},
    {"I= include-path=", "-I"},
    {"include= pre-include=", "-include"},
    {"dc device-c rdc=true relocatable-device-code=true", "-fgpu-rdc"},
    {"default-device device-as-default-execution-space",
     "-include detail/default_device.h"},
    {"G device-debug", "-g"},
    {"lineinfo generate-line-info", "-gline-tables-only"},
    {"fmad=true", "-ffp-contract=on"},
    {"fmad=false", "-ffp-contract=off"},
    {"use_fast_math", "-fapprox-func -freciprocal-math"},
    {"disable-warnings", "-w"},
    // These advise tools that are not here, or ask for what is done anyway.
    {"rdc=false relocatable-device-code=false ftz= prec-div= prec-sqrt= dopt= "
     "maxrregcount= Xptxas= ptxas-options= restrict extra-device-vectorization "
     "device-int128 diag-suppress= no-source-include",
     ""}};

/// Each allows something, and demands nothing.
static constexpr Spelling OpenCLFlags[] = {
    {"cl-denorms-are-zero cl-no-subgroup-ifp", ""}};

/// Returns the row that names \p Flag, and the flag's value.
static std::pair<const Spelling *, StringRef>
findSpelling(StringRef Flag, ArrayRef<Spelling> Table) {
  if (!Flag.consume_front("--") && !Flag.consume_front("-"))
    return {};
  for (const Spelling &Row : Table)
    for (StringRef Name : split(Row.Names, ' '))
      if (is_contained({'=', '_'}, Name.back()) ? Flag.starts_with(Name)
                                                : Flag == Name)
        return {&Row, Flag.drop_front(Name.size())};
  return {};
}

SmallVector<const char *>
libspirv::respellRuntimeFlags(ArrayRef<const char *> Flags, types::ID Language,
                              StringSaver &Strings) {
  ArrayRef<Spelling> Table;
  if (types::isOpenCL(Language))
    Table = OpenCLFlags;
  else if (types::isCuda(Language) || types::isHIP(Language))
    Table = NVRTCFlags;

  SmallVector<const char *> Respelt;
  for (const char *Flag : Flags) {
    auto [Row, Value] = findSpelling(Flag, Table);
    if (!Row) {
      Respelt.push_back(Flag);
      continue;
    }
    for (StringRef Word, Rest = Row->ForClang; !Rest.empty();) {
      std::tie(Word, Rest) = Rest.split(' ');
      Respelt.push_back(
          Strings.save(Word + (Rest.empty() ? Value : "")).data());
    }
  }
  return Respelt;
}
