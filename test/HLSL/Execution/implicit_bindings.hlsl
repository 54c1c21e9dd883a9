// RUN: %python %utils/run_shader.py %s
// In the order of declaration, each takes the lowest free binding of its set.
// BIND: 0 storage u32 0
RWStructuredBuffer<uint> First;
// BIND: 1 storage u32 0
RWStructuredBuffer<uint> Stated : register(u1);
// BIND: 2 uniform u32 0*4
cbuffer Unread { uint Number; }
// BIND: 3 storage u32 0
RWStructuredBuffer<uint> Second;
// BIND: 1:0 storage u32 0
RWStructuredBuffer<uint> Elsewhere : register(space1);

[numthreads(1, 1, 1)] void main() {
  Second[0] = 2;
  Elsewhere[0] = 3;
  Stated[0] = 4;
  First[0] = 1;
}
// EXPECT: 0 u32 1
// EXPECT: 1 u32 4
// EXPECT: 3 u32 2
// EXPECT: 1:0 u32 3
