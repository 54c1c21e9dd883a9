// RUN: %python %utils/run_shader.py %s --flags=-enable-16bit-types
// RUN: %dxc -T cs_6_6 -enable-16bit-types %s -Fo %t.spv && spirv-dis %t.spv | FileCheck %s
// Floats of 16 and 64 bits need no integers of their widths.
// CHECK-NOT: OpCapability Int
// BIND: 0 storage f64 2.25 -3 0*4
RWStructuredBuffer<double> Doubles;
// BIND: 1 storage f32 1.5 0.25 0 0
RWStructuredBuffer<float> Floats;
groupshared half Shared[2];

[numthreads(2, 1, 1)] void main(uint Id : SV_GroupIndex) {
  Doubles[2 + Id] = WaveActiveSum(abs(Doubles[Id]));
  Doubles[4 + Id] = lerp(Floats[0], Floats[1], 0.5) * min(Doubles[Id], 1.0l);
  Shared[Id] = half(Floats[Id]);
  GroupMemoryBarrierWithGroupSync();
  Floats[2 + Id] = saturate(Shared[1 - Id] * half(2)) + WaveActiveMax(Shared[Id]);
}
// EXPECT: 0 f64 2.25 -3 5.25 5.25 0.875 -2.625
// EXPECT: 1 f32 1.5 0.25 2 2.5
