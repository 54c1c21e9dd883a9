// RUN: %python %utils/run_shader.py %s --flags=-enable-16bit-types
struct Triple {
  float a, b, c;
};
// BIND: 0 storage f32 0*9
StructuredBuffer<Triple> Triples : register(t0);
// BIND: 1 storage u32 0*5
ByteAddressBuffer Bytes : register(t1);
// BIND: 2 storage f16 0*7
RWStructuredBuffer<half> Halves : register(u2);
// BIND: 3 storage u32 0*1
// BIND: 3 storage u32 0*6
RWStructuredBuffer<uint> Array[2] : register(u3);
// BIND: 5 storage u32 0*5
RWStructuredBuffer<uint> Out : register(u5);

[numthreads(1, 1, 1)] void main(uint Zero : SV_GroupIndex) {
  uint Stride;
  Triples.GetDimensions(Out[0], Stride);
  Bytes.GetDimensions(Out[2]);
  Halves.GetDimensions(Out[3], Stride);
  Array[Zero + 1].GetDimensions(Out[4], Stride);
}
// EXPECT: 5 u32 3 0 20 7 6
