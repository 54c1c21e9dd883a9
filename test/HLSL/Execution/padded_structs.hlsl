// RUN: %python %utils/run_shader.py %s --glslang --no-stock
// Clang forgets the padding when it counts to a member. Each constant holds the number of its word.
struct Padded {
  float first;
  float4 second;
  float third[2];
  float4 fourth;
};
// BIND: 0 uniform f32 0..59
[[vk::binding(0)]] cbuffer Constants {
  Padded one;
  Padded many[2];
}
// BIND: 1 storage f32 0*4
[[vk::binding(1)]] RWStructuredBuffer<float4> Out;

[numthreads(1, 1, 1)] void main(uint3 Id : SV_DispatchThreadID) {
  Out[0] = float4(one.second.y, one.third[Id.x + 1], many[Id.x + 1].fourth.w, many[0].first);
}
// EXPECT: 1 f32 5 12 59 20
