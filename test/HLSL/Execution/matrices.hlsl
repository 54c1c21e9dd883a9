// RUN: %python %utils/run_shader.py %s
// BIND: 0 storage f32 1..6
StructuredBuffer<float> In;
// BIND: 1 storage f32 0*8
RWStructuredBuffer<float> Out;
groupshared float4x4 Shared;

[numthreads(1, 1, 1)] void main(uint Zero : SV_GroupIndex) {
  float2x3 M = float2x3(In[0], In[1], In[2], In[3], In[4], In[5]);
  float2x3 N = M + M;
  N[1][Zero + 1] = 50;
  int2x3 Whole = (int2x3)N;
  Shared = (float4x4)In[5];
  Shared[2][Zero + 3] = N[0][0] - M[0][0];
  Out[0] = N[1][1];
  Out[1] = Whole[Zero + 1][2] - M[1][2];
  Out[2] = Shared[2][3] + Shared[3][2];
}
// EXPECT: 1 f32 50 6 7
