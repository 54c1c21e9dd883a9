// RUN: %python %utils/run_shader.py %s --glslang
// RUN: %dxc -T cs_6_6 -O3 %s -Xclang -emit-llvm -Fc %t.ll && %check-spirv %t.ll
// An operation before a break has only the threads that leave in that iteration, and one after the
// loop has them all.
// BIND: 0 storage u32 2 0 2 1 0 2 3 1
[[vk::binding(0)]] StructuredBuffer<uint> Turns;
// BIND: 1 storage u32 0*32
[[vk::binding(1)]] RWStructuredBuffer<uint> Out;

uint countThreads() { return WaveActiveSum(1u); }

[numthreads(8, 1, 1)] void main(uint Id : SV_GroupIndex) {
  for (uint Turn = 0;; ++Turn) {
    Out[24 + Id] += countThreads();
    if (Turn == Turns[Id]) {
      Out[Id] = countThreads();
      break;
    }
  }
  Out[8 + Id] = countThreads();
  for (uint Outer = 0; Outer < 2; ++Outer) {
    for (uint Inner = 0; Inner < 2; ++Inner) {
      if (2 * Outer + Inner == Turns[Id]) {
        Out[16 + Id] = WaveActiveSum(Id);
        return;
      }
    }
  }
}
// EXPECT: 1 u32 3 2 3 2 2 3 1 2 8*8 7 5 7 10 5 7 6 10 18 8 18 14 8 18 19 14
