// RUN: %python %utils/run_shader.py %s --glslang
// Structs are read and written whole and by member, with indices known only at run time.
struct Item {
  float4 colour;
  int2 place;
  uint counts[2];
};
// BIND: 0 storage f32 1 2 3 4 i32 -5 6 7 8 f32 9 10 11 12 i32 13 -14 15 16
[[vk::binding(0)]] StructuredBuffer<Item> In;
// BIND: 1:3 storage u32 0*16
[[vk::binding(3, 1)]] RWStructuredBuffer<Item> Out;
// BIND: 1 storage f32 0*4
[[vk::binding(1)]] RWStructuredBuffer<float2> Pairs;

[numthreads(2, 1, 1)] void main(uint3 Id : SV_DispatchThreadID) {
  Item Copy = In[Id.x];
  Copy.colour.yz = Copy.colour.zy;
  Copy.counts[Id.x] += 100;
  Out[1 - Id.x] = Copy;
  Out[1 - Id.x].place.y *= 2;
  Pairs[Id.x] = In[Id.x].colour.wx;
}
// EXPECT: 1:3 f32 9 11 10 12 i32 13 -28 15 116 f32 1 3 2 4 i32 -5 12 107 8
// EXPECT: 1 f32 4 1 12 9
