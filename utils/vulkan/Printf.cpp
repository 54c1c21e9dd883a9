//===- Printf.cpp ---------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Formats OpenCL C's conversions, lane by lane, with the C library's.
//
//===----------------------------------------------------------------------===//

#include "Printf.h"
#include "Failure.h"
#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>
#include <regex>

using namespace host;

using ByteSpan = std::span<const uint8_t>;
using PrintfTable = std::map<uint32_t, PrintfInfo>;

constexpr size_t WordSize = sizeof(uint32_t);

/// Reads the first bytes as a T. If there are too few, the rest are zeros.
template <typename T> static T load(ByteSpan Data) {
  T Value = 0;
  std::memcpy(&Value, Data.data(), std::min(sizeof(T), Data.size()));
  return Value;
}

static int64_t loadSigned(ByteSpan Data) {
  size_t UnusedBits = 64 - 8 * Data.size();
  return static_cast<int64_t>(load<uint64_t>(Data) << UnusedBits) >> UnusedBits;
}

static double loadHalf(ByteSpan Data) {
  auto Bits = load<uint16_t>(Data);
  int Exponent = Bits >> 10 & 31, Fraction = Bits & 1023;
  double Magnitude = Fraction ? NAN : INFINITY;
  if (Exponent == 0)
    Magnitude = std::ldexp(Fraction, -24);
  else if (Exponent < 31)
    Magnitude = std::ldexp(1024 + Fraction, Exponent - 25);
  return Bits >> 15 ? -Magnitude : Magnitude;
}

static double loadFloat(ByteSpan Data) {
  if (Data.size() == 2)
    return loadHalf(Data);
  return Data.size() == 4 ? load<float>(Data) : load<double>(Data);
}

static const PrintfInfo &lookUp(const PrintfTable &Printfs, ByteSpan Id) {
  auto Found = Printfs.find(load<uint32_t>(Id));
  if (Found == Printfs.end())
    fail("the printf buffer names a string that the module does not have");
  return Found->second;
}

template <typename T>
static std::string print(const std::string &Format, T Value) {
  std::string Text(std::snprintf(nullptr, 0, Format.c_str(), Value), '\0');
  std::snprintf(Text.data(), Text.size() + 1, Format.c_str(), Value);
  return Text;
}

/// Options is the percent sign with the flags, the width and the precision.
static std::string formatLane(const std::string &Options, char Conversion,
                              ByteSpan Lane, const PrintfTable &Printfs) {
  switch (Conversion) {
  case 'c':
    return print(Options + 'c', load<int>(Lane));
  case 's':
    return print(Options + 's', lookUp(Printfs, Lane).Text.c_str());
  case 'p':
    return print("%#" + Options.substr(1) + "llx",
                 load<unsigned long long>(Lane));
  case 'd':
  case 'i':
    return print<long long>(Options + "lld", loadSigned(Lane));
  case 'o':
  case 'u':
  case 'x':
  case 'X':
    return print(Options + "ll" + Conversion, load<unsigned long long>(Lane));
  default:
    return print(Options + Conversion, loadFloat(Lane));
  }
}

/// The parts of a conversion, as ConversionPattern captures them.
enum { OptionsPart = 1, LanesPart, LengthPart, ConversionPart };
static const std::regex ConversionPattern(
    R"(%%|(%[-+ #0]*\d*(?:\.\d*)?)(?:v(\d\d?))?(hh|hl|h|l)?([diouxXfFeEgGaAcsp]))");

static std::string formatArgument(const std::smatch &Parts, ByteSpan Argument,
                                  const PrintfTable &Printfs) {
  static const std::map<std::string, size_t> Lengths = {
      {"hh", 1}, {"h", 2}, {"hl", 4}, {"l", 8}};
  char Conversion = *Parts[ConversionPart].first;
  size_t Lanes = Parts[LanesPart].matched ? std::stoi(Parts[LanesPart]) : 1;
  // Scalars were promoted, so only an integer is cut to its stated length.
  size_t LaneSize =
      std::min<size_t>(Argument.size() / std::max<size_t>(Lanes, 1), 8);
  if (Parts[LengthPart].matched &&
      (Lanes > 1 || std::strchr("diouxX", Conversion)))
    LaneSize = std::min(LaneSize, Lengths.at(Parts[LengthPart]));
  if (!LaneSize)
    fail("printf's argument is too small for " + Parts.str());

  std::string Text;
  for (size_t Lane = 0; Lane < Lanes; ++Lane) {
    Text += Lane ? "," : "";
    Text += formatLane(Parts[OptionsPart], Conversion,
                       Argument.subspan(Lane * LaneSize, LaneSize), Printfs);
  }
  return Text;
}

static std::string formatCall(const PrintfInfo &Call, ByteSpan Arguments,
                              const PrintfTable &Printfs) {
  std::string Text, Rest = Call.Text;
  auto Size = Call.ArgumentSizes.begin();
  for (std::smatch Parts; std::regex_search(Rest, Parts, ConversionPattern);
       Rest = Parts.suffix()) {
    Text += Parts.prefix();
    if (!Parts[ConversionPart].matched) {
      Text += '%';
      continue;
    }
    if (Size == Call.ArgumentSizes.end())
      fail("printf has too few arguments for " + Call.Text);
    Text += formatArgument(Parts, Arguments.first(*Size), Printfs);
    Arguments = Arguments.subspan(*Size++);
  }
  return Text + Rest;
}

std::string host::formatPrintfBuffer(ByteSpan Buffer,
                                     const PrintfTable &Printfs) {
  if (Buffer.size() < WordSize)
    fail("the printf buffer has no room for its counter");
  // The counter goes on past the end of a buffer that is full.
  size_t Used =
      std::min(WordSize * load<uint32_t>(Buffer), Buffer.size() - WordSize);
  ByteSpan Calls = Buffer.subspan(WordSize, Used);
  std::string Text;
  while (Calls.size() >= WordSize) {
    const PrintfInfo &Call = lookUp(Printfs, Calls);
    size_t Size = std::accumulate(Call.ArgumentSizes.begin(),
                                  Call.ArgumentSizes.end(), WordSize);
    if (Size > Calls.size())
      break;
    Text += formatCall(Call, Calls.subspan(WordSize), Printfs);
    Calls = Calls.subspan(Size);
  }
  return Text;
}
