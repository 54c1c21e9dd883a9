// RUN: %python %utils/run_shader.py %s --glslang
// BIND: 0 storage f32 0.5 2 -1.25 3
[[vk::binding(0)]] StructuredBuffer<float4> In;
// BIND: 1 storage f32 0*48
[[vk::binding(1)]] RWStructuredBuffer<float4> Out;

[numthreads(1, 1, 1)] void main() {
  float4 V = In[0];
  Out[0] = float4(sin(V.x), cos(V.x), tan(V.x), atan2(V.z, V.y));
  // EXPECT: 1 f32 0.47943 0.87758 0.54630 -0.55860
  Out[1] = float4(asin(V.x), acos(V.x), atan(V.y), degrees(V.x));
  // EXPECT: 1 f32 0.52360 1.04720 1.10715 28.648
  Out[2] = float4(sinh(V.x), cosh(V.x), tanh(V.x), radians(V.w));
  // EXPECT: 1 f32 0.52110 1.12763 0.46212 0.05236
  Out[3] = float4(exp(V.y), exp2(V.w), log(V.w), log2(V.w));
  // EXPECT: 1 f32 7.38906 8 1.09861 1.58496
  Out[4] = float4(log10(V.y), pow(V.w, V.x), pow(V.y, 5.0), rsqrt(V.y));
  // EXPECT: 1 f32 0.30103 1.73205 32 0.70711
  Out[5] = float4(floor(V.z), ceil(V.z), trunc(V.z), round(V.x + V.y));
  // EXPECT: 1 f32 -2 -1 -1 2
  Out[6] = float4(frac(V.z), abs(V.z), sqrt(V.w), fmod(V.w, -V.z));
  // EXPECT: 1 f32 0.75 1.25 1.73205 0.5
  Out[7] = saturate(V);
  // EXPECT: 1 f32 0.5 1 0 1
  Out[8] = float4(clamp(V.w, V.z, V.y), min(V.x, V.z), max(V.x, V.z), mad(V.x, V.y, V.w));
  // EXPECT: 1 f32 2 -1.25 0.5 4
  Out[9] = float4(lerp(V.y, V.w, V.x), step(V.y, V.w), smoothstep(V.z, V.w, V.x), rcp(V.y));
  // EXPECT: 1 f32 2.5 1 0.36902 0.5
  Out[10] = float4(sign(V.xz), V.w * exp2(V.y), exp2(float(int(V.w))));
  // EXPECT: 1 f32 1 -1 12 8
  Out[11] = float4(any(V < -2), all(V), isinf(V.x), isnan(V.x));
  // EXPECT: 1 f32 0 1 0 0
}
