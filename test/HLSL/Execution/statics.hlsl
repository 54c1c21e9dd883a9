// RUN: %python %utils/run_shader.py %s --glslang
// BIND: 0 storage i32 5 0*7
[[vk::binding(0)]] RWStructuredBuffer<int> Out;
static const int Primes[] = {2, 3, 5, 7, 11};
static int Calls = 100;
static int Large[20] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20};

void count(inout int Sum, out int Before) {
  Before = Calls++;
  Sum += Before;
}

[numthreads(2, 1, 1)] void main(uint Id : SV_GroupIndex) {
  int Sum = Primes[Id + 3], Before;
  count(Sum, Before);
  count(Sum, Before);
  Large[Id + 17] += Before;
  Out[1 + 2 * Id] = Sum;
  Out[2 + 2 * Id] = Large[17] + Large[18];
}
// EXPECT: 0 i32 5 208 138 212 138
