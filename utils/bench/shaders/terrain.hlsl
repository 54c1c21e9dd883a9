// A compute shader that makes a landscape and its slopes from octaves of noise.
#define OCTAVES 24

RWBuffer<float4> Heights : register(u0);

static uint3 scramble(uint3 Seed) {
  Seed = Seed * 1664525u + 1013904223u;
  Seed += Seed.yzx * Seed.zxy;
  Seed ^= Seed >> 16u;
  return Seed + Seed.yzx * Seed.zxy;
}

static float corner(float3 Cell, float3 Rest, float3 Step) {
  float3 Slope = float3(scramble(uint3(int3(Cell + Step))) & 0xffffu) / 32768 - 1;
  return dot(Slope, Rest - Step);
}

static float noise(float3 Point) {
  float3 Cell = floor(Point), Rest = frac(Point), Weight = Rest * Rest * (3 - 2 * Rest);
  float Planes[2];
  [unroll] for (uint Z = 0; Z < 2; ++Z) {
    float Near = lerp(corner(Cell, Rest, float3(0, 0, Z)), corner(Cell, Rest, float3(1, 0, Z)), Weight.x);
    float Far = lerp(corner(Cell, Rest, float3(0, 1, Z)), corner(Cell, Rest, float3(1, 1, Z)), Weight.x);
    Planes[Z] = lerp(Near, Far, Weight.y);
  }
  return lerp(Planes[0], Planes[1], Weight.z);
}

static float height(float3 Point) {
  float Sum = 0;
  [unroll] for (uint Octave = 0; Octave < OCTAVES; ++Octave)
    Sum += abs(noise(Point * (1u << Octave))) / (1u << Octave);
  return Sum;
}

[numthreads(8, 8, 1)] void main(uint3 Id : SV_DispatchThreadID) {
  float3 Point = float3(Id) / 256;
  float Own = height(Point);
  float2 Slope = float2(height(Point + float3(0.001, 0, 0)), height(Point + float3(0, 0.001, 0))) - Own;
  Heights[Id.y * 1024 + Id.x] = float4(normalize(float3(-Slope, 0.001)), Own);
}
