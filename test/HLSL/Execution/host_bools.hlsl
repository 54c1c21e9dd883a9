// RUN: %python %utils/run_shader.py %s --no-stock
// Any word but 0 is true.
// BIND: 0 uniform u32 2 0 256 0
cbuffer Constants : register(b0) { bool Flag; bool Off; bool2 Pair; }
// BIND: 1 storage u32 0*8
RWStructuredBuffer<uint> Out : register(u1);
// BIND: 2 storage u32 4
struct Choice { bool IsOn; };
StructuredBuffer<Choice> Choices : register(t2);

uint count(bool2 Given) { return uint(Given.x) + uint(Given.y); }

// EXPECT: 1 u32 5 6 1 0  1 1 1 1
[numthreads(1, 1, 1)]
void main() {
  Out[0] = Flag ? 5 : 6;
  Out[1] = Off ? 5 : 6;
  uint2 Numbers = Pair;
  Out[2] = Numbers.x;
  Out[3] = Numbers.y;

  bool Copy = Flag;
  bool2 Copies = Pair;
  Choice Whole = Choices[0];
  Out[4] = Copy;
  Out[5] = count(Copies);
  Out[6] = count(Pair);
  Out[7] = Whole.IsOn;
}
