// RUN: %python %utils/run_shader.py %s --glslang
// Each constant holds the number of its word.
struct Light {
  float3 direction;
  float power;
  float2 pairs[2];
};
// BIND: 0 uniform f32 0..63
[[vk::binding(0)]] cbuffer Scene {
  float3 eye;
  float time;
  float4 colour;
  float weights[2];
  float after;
  float3 alone;
  float2 size;
  Light light;
}
// BIND: 1 uniform f32 100..115
[[vk::binding(1)]] cbuffer Placed {
  float3 first : packoffset(c0);
  float2 far : packoffset(c2.z);
}
// BIND: 2 uniform f32 200..215
[[vk::binding(2)]] cbuffer Corners { float3 corners[3]; }
// BIND: 3 storage f32 0*12
[[vk::binding(3)]] RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)] void main(uint3 Id : SV_DispatchThreadID) {
  uint One = Id.x + 1;
  Out[0] = eye.z;
  Out[1] = time;
  Out[2] = colour[One];
  Out[3] = weights[One];
  Out[4] = after;
  Out[5] = alone.y;
  Out[6] = size.y;
  Out[7] = light.power;
  Out[8] = light.pairs[One].y;
  Out[9] = One ? far.x : time;
  Out[10] = corners[One].z;
  Out[11] = corners[2].x;
}
// EXPECT: 3 f32 2 3 5 12 13 17 21 27 33 110 206 208
