// RUN: %python %utils/run_shader.py %s --no-stock
// Clang stores the stride as 64 bits, and its optimiser would then lose it.
struct Triple {
  float a, b, c;
};
// BIND: 0 storage f32 0*9
StructuredBuffer<Triple> Triples;
// BIND: 1 storage u32 0 0 77
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)] void main() { Triples.GetDimensions(Out[0], Out[1]); }
// EXPECT: 1 u32 3 12 77
