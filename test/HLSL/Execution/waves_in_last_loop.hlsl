// RUN: %python %utils/run_shader.py %s --glslang
// A loop on the way out of another has only the threads that leave in that iteration.
// BIND: 0 storage u32 2 0 2 1 0 2 3 1
[[vk::binding(0)]] StructuredBuffer<uint> Turns;
// BIND: 1 storage u32 0*8
[[vk::binding(1)]] RWStructuredBuffer<uint> Out;

[numthreads(8, 1, 1)] void main(uint Id : SV_GroupIndex) {
  for (uint Turn = 0; Turn < 100; Turn += WaveActiveMax(1u)) {
    if (Turn == Turns[Id]) {
      for (uint Again = 0; Again < Turns[0]; ++Again)
        Out[Id] += WaveActiveSum(1u);
      break;
    }
  }
}
// EXPECT: 1 u32 6 4 6 4 4 6 2 4
