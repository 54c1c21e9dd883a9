// RUN: %python %utils/run_shader.py %s
// BIND: 0 storage i32 1..4
StructuredBuffer<int2> Pairs;
// BIND: 1 texels1 i32 5 6
Buffer<int> Texels;
// BIND: 2 storage i32 0*4
RWStructuredBuffer<int> Out;

[numthreads(1, 1, 1)] void main() {
  uint Status;
  Out[0] = Pairs.Load(1, Status).y;
  Out[1] = CheckAccessFullyMapped(Status);
  Out[2] = Texels.Load(1, Status);
  Out[3] = CheckAccessFullyMapped(Status);
}
// EXPECT: 2 i32 4 1 6 1
