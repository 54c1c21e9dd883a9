// RUN: %python %utils/run_shader.py %s
// BIND: 0 storage u32 1 2
// BIND: 0 storage u32 3 4
// BIND: 0 storage u32 5 6
// BIND: 0 storage u32 7 8
StructuredBuffer<uint> Grid[2][2] : register(t0);
// BIND: 1 rwtexels1 u32 0 0
// BIND: 1 rwtexels1 u32 0 0
// BIND: 1 rwtexels1 u32 0 0
// BIND: 1 rwtexels1 u32 0 0
[[vk::binding(1)]] RWBuffer<uint> Texels[4];
// BIND: 2 storage u32 0*4
// BIND: 2 storage u32 0*4
RWStructuredBuffer<uint> Unbounded[] : register(u2);

[numthreads(4, 1, 1)] void main(uint Id : SV_GroupIndex) {
  uint Value = Grid[NonUniformResourceIndex(Id / 2)][NonUniformResourceIndex(Id % 2)][1];
  Texels[NonUniformResourceIndex(3 - Id)][1] = Value;
  Unbounded[NonUniformResourceIndex(Id % 2)][Id] = Grid[1][0][0] + Id;
}
// EXPECT: 1[0] u32 0 8
// EXPECT: 1[1] u32 0 6
// EXPECT: 1[2] u32 0 4
// EXPECT: 1[3] u32 0 2
// EXPECT: 2[0] u32 5 0 7 0
// EXPECT: 2[1] u32 0 6 0 8
