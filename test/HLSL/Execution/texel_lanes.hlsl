// RUN: %python %utils/run_shader.py %s
// RUN: %python %utils/run_shader.py %s --flags=-fspv-use-unknown-image-format
// A store to some lanes of a texel keeps the others.
// BIND: 0 rwtexels4 f32 1..16
RWBuffer<float4> Out;

[numthreads(1, 1, 1)] void main(uint Zero : SV_GroupIndex) {
  Out[0].x = 50;
  Out[1].zw = float2(60, 70);
  Out[2][Zero + 1] = 80;
  Out[3].xyz = float3(-1, -2, -3);
}
// EXPECT: 0 f32 50 2 3 4 5 6 60 70 9 80 11 12 -1 -2 -3 16
