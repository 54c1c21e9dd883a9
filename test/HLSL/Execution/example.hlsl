// RUN: %python %utils/run_shader.py %s
// The manual's example.
// BIND: 0 storage f32 1..64
// BIND: 1 storage f32 0*64
// BIND: 2 uniform f32 0.5 0*3
// EXPECT: 1 f32 0.5 1 1.5 2
StructuredBuffer<float> In : register(t0);
RWStructuredBuffer<float> Out : register(u1);
cbuffer Constants : register(b2) { float Scale; }

[numthreads(64, 1, 1)]
void main(uint3 Id : SV_DispatchThreadID) { Out[Id.x] = Scale * In[Id.x]; }
