// RUN: %python %utils/run_shader.py %s --no-stock
// Any word but 0 is true.
// BIND: 0 uniform u32 2 0 256 0
cbuffer Constants : register(b0) { bool Flag; bool Off; bool2 Pair; }
// BIND: 1 storage u32 0*4
RWStructuredBuffer<uint> Out : register(u1);

// EXPECT: 1 u32 5 6 1 0
[numthreads(1, 1, 1)]
void main() {
  Out[0] = Flag ? 5 : 6;
  Out[1] = Off ? 5 : 6;
  uint2 Numbers = Pair;
  Out[2] = Numbers.x;
  Out[3] = Numbers.y;
}
