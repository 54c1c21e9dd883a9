// RUN: %python %utils/run_shader.py %s --glslang
// BIND: 0 storage f32 3 0 4 0 0 1 0 0 0.6 -0.8 0 0.5
[[vk::binding(0)]] StructuredBuffer<float4> In;
// BIND: 1 storage f32 0*28
[[vk::binding(1)]] RWStructuredBuffer<float4> Out;

[numthreads(1, 1, 1)] void main() {
  float3 A = In[0].xyz, Up = In[1].xyz, Ray = In[2].xyz;
  Out[0] = float4(length(A), distance(A, Up), dot(A, Ray), length(Ray.y));
  // EXPECT: 1 f32 5 5.09902 1.8 0.8
  Out[1] = float4(normalize(A), 0);
  // EXPECT: 1 f32 0.6 0 0.8 0
  Out[2] = float4(cross(A, Up), 0);
  // EXPECT: 1 f32 -4 0 3 0
  Out[3] = float4(reflect(Ray, Up), 0);
  // EXPECT: 1 f32 0.6 0.8 0 0
  Out[4] = float4(refract(Ray, Up, In[2].w), 0);
  // EXPECT: 1 f32 0.3 -0.95394 0 0
  Out[5] = float4(faceforward(A, Up, Up), 0);
  // EXPECT: 1 f32 -3 0 -4 0
  Out[6] = dst(In[0], In[2]);
  // EXPECT: 1 f32 1 0 4 0.5
}
