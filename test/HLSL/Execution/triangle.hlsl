// RUN: %python %utils/run_shader.py %s --glslang
// RUN: %python %utils/run_shader.py %s --flags=-fspv-target-env=vulkan1.2
// Without the extension for it, 'discard' ends the thread.
// RUN: %python %utils/run_shader.py %s \
// RUN:   --flags='-fspv-target-env=vulkan1.2 -fspv-extension=SPV_KHR_non_semantic_info'
// The triangle fills the upper left half of the picture. Red grows to the right, green downwards.
// VERTEX: f32 -1 -1 0 1  0 0 0 1
// VERTEX: f32  1 -1 0 1  1 0 0 1
// VERTEX: f32 -1  1 0 1  0 1 0 1
// BIND: 0 uniform f32 0.25 0*3
[[vk::binding(0)]] cbuffer Constants { float Blue; }

struct Vertex {
  float4 Position : POSITION;
  float4 Colour : COLOR;
};
struct Pixel {
  float4 Position : SV_Position;
  float4 Colour : COLOR;
  float Weights[2] : WEIGHT;
  int Number : NUMBER;
};

Pixel vertex(Vertex In) {
  Pixel Out;
  Out.Position = In.Position;
  Out.Colour = In.Colour;
  Out.Weights[0] = Blue;
  Out.Weights[1] = 2 * Blue;
  Out.Number = -3;
  return Out;
}

float4 main(Pixel In) : SV_Target {
  float Slopes = 160 * ddx(In.Colour.r) + 16 * ddy(In.Colour.g) + 1600 * fwidth(In.Colour.r);
  clip(In.Position.x - 1);
  return float4(In.Colour.rg, In.Weights[In.Position.y > 4] * In.Number, Slopes);
}
// PIXEL: 3 1 f32 0.21875 0.09375 -0.75 111
// PIXEL: 2 9 f32 0.15625 0.59375 -1.5 111
// These are discarded, and outside.
// PIXEL: 0 5 f32 0*4
// PIXEL: 12 12 f32 0*4
