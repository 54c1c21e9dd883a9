// RUN: %python %utils/run_shader.py %s --flags=-enable-16bit-types
struct Mixed {
  half a;
  int16_t b;
  float c;
};
// BIND: 0 storage f16 1.5 i16 -3 f32 8 f16 2.5 i16 300 f32 9
RWStructuredBuffer<Mixed> Structs;
// BIND: 1 storage f16 0*3
RWStructuredBuffer<half> Halves;
// BIND: 2 rwtexels2 f16 1 2 3 4
RWBuffer<half2> Texels;
// BIND: 3 rwtexels1 i16 -5 6
RWBuffer<int16_t> Shorts;
// BIND: 4 uniform f16 0.5 u16 7 u32 0*3
cbuffer Constants {
  half Scale;
  uint16_t Step;
}

[numthreads(2, 1, 1)] void main(uint Id : SV_GroupIndex) {
  Halves[Id + 1] = sqrt(Structs[Id].a * Structs[Id].a) * Scale + WaveActiveMax(Structs[Id].a);
  Structs[Id].b = Structs[Id].b * 200 + Step;
  Texels[Id] = Texels[Id].yx * Scale;
  Shorts[Id] = -Shorts[Id] + firstbithigh(Step);
}
// EXPECT: 0 f16 1.5 i16 -593 f32 8 f16 2.5 i16 -5529 f32 9
// EXPECT: 1 f16 0 3.25 3.75
// EXPECT: 2 f16 1 0.5 2 1.5
// EXPECT: 3 i16 7 -4
