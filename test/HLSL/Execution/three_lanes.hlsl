// RUN: %python %utils/run_shader.py %s --glslang --no-stock
// In a constant buffer a vector of three is 12 bytes long, though the IR counts 16. Each constant
// holds the number of its word.
struct Light {
  float3 direction;
  float power;
};
struct Cell {
  Light lights[2];
  float3 corners[2][2];
};
// BIND: 0 uniform f32 0..95
[[vk::binding(0)]] cbuffer Scene {
  Light lights[3];
  float4 afterLights;
  Cell cells[2];
  float4 afterCells;
}
// BIND: 1 storage f32 0*9
[[vk::binding(1)]] RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)] void main(uint3 Id : SV_DispatchThreadID) {
  uint One = Id.x + 1;
  Out[0] = lights[One].power;
  Out[1] = lights[One + 1].direction.y;
  Out[2] = afterLights.x;
  Out[3] = cells[One].lights[One].power;
  Out[4] = cells[One].corners[One][Id.x].z;
  Out[5] = cells[0].corners[1][1][One];
  Out[6] = afterCells.w;
  float Sum = 0;
  for (uint I = 0; I < 2 + One; ++I)
    Sum += lights[I].power;
  Out[7] = Sum;
  float3 Copy[2][2] = cells[1].corners;
  Out[8] = Copy[One][One].x;
}
// EXPECT: 1 f32 7 9 12 47 58 37 67 21 60
