// RUN: %python %utils/run_shader.py %s --flags=-enable-16bit-types
// The array starts in the middle of a word, though Clang claims that its copy is aligned.
struct Packed { uint16_t Before; uint Array[2]; uint16_t After; };
// BIND: 0 storage u16 9*6
RWStructuredBuffer<Packed> Out : register(u0);
// BIND: 1 uniform u32 1 0*3 2 0*3
cbuffer Constants : register(b1) { uint Given[2]; }

// EXPECT: 0 u16 9 1 0 2 0 9
[numthreads(1, 1, 1)]
void main() { Out[0].Array = Given; }
