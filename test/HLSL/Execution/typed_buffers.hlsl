// RUN: %python %utils/run_shader.py %s --glslang
// BIND: 0 texels4 f32 1..8
[[vk::binding(0)]] Buffer<float4> Floats;
// BIND: 1 texels1 i32 -3 4
[[vk::binding(1)]] Buffer<int> Integers;
// BIND: 2 rwtexels4 f32 0*8
[[vk::binding(2)]] RWBuffer<float4> Reversed;
// BIND: 3 rwtexels2 i32 1..4
[[vk::binding(3)]] RWBuffer<int2> Pairs;
// BIND: 4 rwtexels1 u32 0*2
[[vk::binding(4)]] RWBuffer<uint> Sizes;

[numthreads(2, 1, 1)] void main(uint Id : SV_GroupIndex) {
  Reversed[Id] = Floats[Id].wzyx;
  Pairs[Id] = Pairs[Id].yx * Integers.Load(Id);
  uint Size;
  Floats.GetDimensions(Size);
  Sizes[Id] = Size + Id;
}
// EXPECT: 2 f32 4 3 2 1 8 7 6 5
// EXPECT: 3 i32 -6 -3 16 12
// EXPECT: 4 u32 2 3
