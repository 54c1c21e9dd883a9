// RUN: %python %utils/run_shader.py %s
// BIND: 0 storage u64 0x10000000100 0x30 0*4
RWStructuredBuffer<uint64_t> Longs;
// BIND: 1 storage f64 2.25 0*3
RWStructuredBuffer<double> Doubles;
// BIND: 2 storage u32 0*8
RWStructuredBuffer<uint> Words;

[numthreads(1, 1, 1)] void main() {
  Longs[2] = Longs[0] / Longs[1];
  Longs[3] = WaveActiveSum(Longs[0]);
  Words[0] = firstbithigh(Longs[0]);
  Words[1] = firstbitlow(Longs[0]);
  Words[2] = firstbitlow(Longs[0] >> 20 << 20);
  Words[3] = firstbithigh(Longs[1]);
  Words[4] = firstbithigh(int64_t(~Longs[0]));
  Words[5] = firstbitlow(Longs[5]);
  asuint(Doubles[0], Words[6], Words[7]);
  Doubles[1] = asdouble(0u, Words[7]) * Doubles[0];
  Doubles[2] = saturate(Doubles[0]);
}
// EXPECT: 0 u64 0x10000000100 0x30 0x55555555a 0x10000000100
// EXPECT: 1 f64 2.25 5.0625 1
// EXPECT: 2 i32 40 8 40 5 40 -1 0 0x40020000
