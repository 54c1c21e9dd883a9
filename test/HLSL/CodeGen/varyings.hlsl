// RUN: %dxc -T ps_6_6 -enable-16bit-types -Wno-conversion %s -Fo %t.spv
// RUN: spirv-val --target-env vulkan1.3 %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=Flat
// Only floats of 16 and 32 bits are interpolated.
// CHECK: OpCapability StorageInputOutput16
// CHECK-DAG: OpDecorate %FLAGS0 Flat
// CHECK-DAG: OpDecorate %SHORT0 Flat
// CHECK-DAG: OpDecorate %DOUBLE0 Flat
// CHECK-DAG: OpDecorate %ARRAY0 Location 5
struct Inputs {
  bool2 a : FLAGS;
  half2 b : HALVES;
  uint16_t c : SHORT;
  double d : DOUBLE;
  float1 e : ONE;
  half f[2] : ARRAY;
};

float4 main(Inputs In) : SV_Target { return In.a.y + In.b.x + In.c + In.d + In.e.x + In.f[1]; }
