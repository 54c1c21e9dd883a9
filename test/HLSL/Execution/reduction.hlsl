// RUN: %python %utils/run_shader.py %s --glslang
// BIND: 0 storage u32 1..128
[[vk::binding(0)]] StructuredBuffer<uint> In;
// BIND: 1 storage u32 0*2
[[vk::binding(1)]] RWStructuredBuffer<uint> Sums;
groupshared uint Partial[64];

// GROUPS: 2
[numthreads(8, 8, 1)] void main(uint Id : SV_GroupIndex, uint3 Group : SV_GroupID,
                                uint3 Local : SV_GroupThreadID) {
  Partial[Local.y * 8 + Local.x] = In[Group.x * 64 + Id];
  for (uint Half = 32; Half; Half /= 2) {
    GroupMemoryBarrierWithGroupSync();
    if (Id < Half)
      Partial[Id] += Partial[Id + Half];
  }
  if (Id == 0)
    Sums[Group.x] = Partial[0];
}
// EXPECT: 1 u32 2080 6176
