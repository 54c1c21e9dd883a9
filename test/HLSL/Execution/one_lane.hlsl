// RUN: %python %utils/run_shader.py %s
// BIND: 0 storage f32 2.25 0*4
RWStructuredBuffer<float1> Out;

[numthreads(1, 1, 1)] void main() {
  float1 One = Out[0];
  Out[1] = dot(One, One);
  Out[2] = frac(One.x) + any(One);
  Out[3] = __builtin_hlsl_elementwise_frac(One);
  Out[4] = __builtin_hlsl_wave_active_sum(One);
}
// EXPECT: 0 f32 2.25 5.0625 1.25 0.25 2.25
