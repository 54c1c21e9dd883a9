//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the consumer of a module accepts, and what the user asks to have in it.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TARGET_SPIRVENVIRONMENT_H
#define LLVM_LIB_TARGET_SPIRV_TARGET_SPIRVENVIRONMENT_H

#include "Binary/SPIRVGrammar.h"
#include "MCTargetDesc/SPIRVMCTargetDesc.h"
#include "Target/SPIRVNativeShapes.h"
#include "llvm/Support/Error.h"
#include "llvm/TargetParser/SubtargetFeature.h"

namespace llvm {
class MCSubtargetInfo;
class Triple;
} // namespace llvm

namespace llvm::SPIRV {

/// The backend's options as text, so that a library can set them for one
/// compilation. Lists are separated by commas.
struct Options {
  static Options fromCommandLine();

  /// Items such as "all", "khr", "+NAME" and "-NAME", applied in order.
  std::string Extensions;
  /// Capabilities that are chosen only where no other would do.
  std::string AvoidedCapabilities;
  /// Such as "1.2". Lowers the version that the triple gives.
  std::string MaxVersion;
  /// Debug information uses NonSemantic.Shader.DebugInfo.100.
  bool NonSemanticDebugInfo = false;
  /// Every named IR value gets an OpName.
  bool NameAllValues = false;
  /// Control flow is structured even where the environment does not demand it.
  bool Structurize = false;
  /// Unknown intrinsics become imports: those with one of the prefixes, or all
  /// if there are none.
  bool AllowUnknownIntrinsics = false;
  std::string UnknownIntrinsicPrefixes;
  /// They are imported as llvm.a.b, not as spirv.llvm_a_b.
  bool KeepsIntrinsicNames = false;
  /// An instruction that is too new for the triple raises the module's version,
  /// as far as MaxVersion.
  bool RaisesVersion = false;
};

/// What a pointer is in the module.
enum class AddressFormat : uint8_t {
  /// A pointer of SPIR-V's, with casts and arithmetic.
  Pointer,
  /// An integer that becomes a PhysicalStorageBuffer pointer at each access.
  DeviceAddress,
  /// An integer that becomes an index into a variable at each access.
  ArrayOffset,
};

struct Environment {
  /// Fails if an option is misspelt.
  static Expected<Environment> create(const Triple &TT, const Options &Given,
                                      const FeatureBitset &Features = {});

  /// What this environment of Vulkan is to a shader of HLSL, on a device that
  /// has \p Features.
  Environment forHLSL(const FeatureBitset &Features) const;

  bool isAtLeast(unsigned Major, unsigned Minor) const {
    return Version >= makeVersion(Major, Minor);
  }
  bool allows(Extension E) const { return Extensions[to_underlying(E)]; }
  /// Whether the module may hold an enumerant, such as a decoration.
  bool allows(OperandKind Kind, Word Enumerant) const;
  bool allowsUnknownIntrinsic(StringRef Name) const;
  /// \p Feature is one of SPIRVFeatures.td, such as FeatureGuardLoads.
  bool has(unsigned Feature) const { return Features[Feature]; }

  /// The widths of the integers that the device has.
  unsigned getDeviceWidths() const;

  bool hasPointers() const { return PrivateFormat == AddressFormat::Pointer; }
  /// Whether global memory is storage buffers, as in the portable profile.
  bool hasBuffers() const { return GlobalFormat == AddressFormat::ArrayOffset; }
  bool hasOpenCLLibrary() const { return Library == OpenCLStdName; }
  bool hasOpenCLMemory() const { return Memory == MemoryModel::OpenCL; }

  Options Requested;
  Word Version = 0;
  Word HighestVersion = 0;
  ExtensionSet Extensions;
  SmallVector<Word, 0> AvoidedCapabilities;
  FeatureBitset Features;

  /// Whether the module has the capability Shader, as Vulkan wants, or Kernel.
  /// That decides which core instructions and decorations there are.
  bool IsShader = false;
  /// Whether the module is HLSL's. It then has its own interface in place of
  /// the ABI of kernels.
  bool IsHLSL = false;
  bool IsStructured = false;
  unsigned PointerBits = 0;
  /// The first is for global and constant memory, the second for private and
  /// local.
  AddressFormat GlobalFormat = AddressFormat::Pointer;
  AddressFormat PrivateFormat = AddressFormat::Pointer;
  /// spirv-choose-widths narrows these to what each module needs.
  mutable NativeShapes Shapes;
  /// The extended instruction set that has the math.
  StringRef Library = OpenCLStdName;
  MemoryModel::Kind Memory = MemoryModel::OpenCL;
};

/// The processor that \p TT has unless -mcpu names another.
StringRef getDefaultProcessor(const Triple &TT);
/// What stands before the features of -mattr.
StringRef getDefaultFeatures(const Triple &TT);

/// Fails, with the nearest name, unless \p Known has the processor and each of
/// the features.
Error checkProcessor(const MCSubtargetInfo &Known, StringRef Processor,
                     StringRef Features);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_TARGET_SPIRVENVIRONMENT_H
