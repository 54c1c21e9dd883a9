//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What -mattr and -mcpu can name. docs/processors.md is their manual.
///
//===----------------------------------------------------------------------===//

class Feature<string name, string reason, list<SubtargetFeature> implied = []>
    : SubtargetFeature<name, "", "", reason, implied>;

// What a Vulkan device has. The 64-bit profile has all of it by default.
def FeatureAtomics64 : Feature<"atomics64", "Atomics on 64-bit integers">;
def FeatureDouble : Feature<"double", "64-bit floats">;
def FeatureFloatControls : Feature<"float-controls",
  "NaNs, infinities, signed zeros and rounding to nearest, on request">;
def FeatureHalf : Feature<"half", "Arithmetic on 16-bit floats">;
def FeatureInt8 : Feature<"int8", "Arithmetic on 8-bit integers">;
def FeatureInt16 : Feature<"int16", "Arithmetic on 16-bit integers">;
def FeatureInt64 : Feature<"int64", "Arithmetic on 64-bit integers">;
def FeatureMemoryModel : Feature<"memory-model", "The Vulkan memory model">;
def FeatureStorage8 : Feature<"storage8", "8-bit accesses to buffers">;
def FeatureStorage16 : Feature<"storage16", "16-bit accesses to buffers">;
def FeatureSubgroups : Feature<"subgroups", "Operations on sub-groups">;

// What a Vulkan device does, though nothing promises it.
def FeatureFusedFMA : Feature<"fused-fma", "GLSL's Fma rounds only once">;
def FeaturePackHalves : Feature<"pack-halves",
  "GLSL's PackHalf2x16 and UnpackHalf2x16 keep subnormal halves">;

// What makes better code on Vulkan.
def FeatureKeepLoops : Feature<"keep-loops",
  "A loop tests its condition first, as a GPU's compiler expects">;

// How CUDA and HIP are compiled.
def FeatureEmulateWarps : Feature<"emulate-warps",
  "CUDA's warps use local memory and barriers, and no sub-groups">;

// Work-arounds. Each avoids a driver's fault, and no specification needs it.
def FeatureChainAtomics : Feature<"chain-atomics",
  "SPIRV-Cross mistranslates an atomic on a bare device address">;
def FeatureChainLocals : Feature<"chain-locals",
  "PoCL crashes on a builtin whose pointer is a local variable itself">;
def FeatureCopyArguments : Feature<"copy-arguments",
  "PoCL lets a work-group share one copy of a struct argument">;
def FeatureCopyLoads : Feature<"copy-loads",
  "SPIRV-Cross moves a load from a device address below stores">;
def FeatureDeferAddresses : Feature<"defer-addresses",
  "PoCL loses the address of a writable variable in an initialiser">;
def FeatureExpandAbs : Feature<"expand-abs",
  "PoCL leaves abs of the lowest integer undefined">;
def FeatureExpandLdexp : Feature<"expand-ldexp",
  "Intel's CPU runtime has no ldexp for sub-groups of 32">;
def FeatureGuardDivisions : Feature<"guard-divisions",
  "lavapipe leaves a division by a known +0 undefined">;
def FeatureGuardLoads : Feature<"guard-loads",
  "lavapipe loads from a uniform address in a branch that is not taken">;
def FeatureInsertLanes : Feature<"insert-lanes",
  "Intel's GPU compiler constructs a loop's vector before its lanes">;
def FeatureLimitReturns : Feature<"limit-returns",
  "lavapipe gives wrong values past the 80th return of a function">;
def FeatureNarrowAtomics : Feature<"narrow-atomics",
  "Intel's CPU runtime has no atomic on a generic pointer for OpenCL C">;
def FeaturePinLoads : Feature<"pin-loads",
  "PoCL repeats a load after a barrier, rather than keep its value">;
def FeatureRoundDoubles : Feature<"round-doubles",
  "lavapipe rounds doubles to whole numbers wrongly without AVX-512">;
def FeatureSignAtomics : Feature<"sign-atomics",
  "SPIRV-Cross gives an atomic minimum or maximum the sign of its memory">;
def FeatureSplitHalf3 : Feature<"split-half3",
  "PoCL and Intel's CPU runtime write a fourth lane in vstorea_half3">;
def FeatureWidenHalf : Feature<"widen-half",
  "PoCL has arithmetic on half, but no library for it">;

def : ProcessorModel<"generic", NoSchedModel, [
  FeatureChainAtomics, FeatureChainLocals, FeatureCopyArguments,
  FeatureCopyLoads, FeatureDeferAddresses, FeatureExpandAbs, FeatureExpandLdexp,
  FeatureGuardDivisions, FeatureGuardLoads, FeatureInsertLanes,
  FeatureLimitReturns, FeatureNarrowAtomics, FeaturePinLoads,
  FeatureRoundDoubles, FeatureSignAtomics, FeatureSplitHalf3,
  FeatureWidenHalf]>;
def : ProcessorModel<"gpu", NoSchedModel, [
  FeatureChainAtomics, FeatureCopyLoads, FeatureFusedFMA, FeatureInsertLanes,
  FeatureKeepLoops, FeaturePackHalves, FeatureSignAtomics]>;
