// RUN: %python %utils/run_shader.py %s --no-stock
// Threads that write different elements or rows of one matrix keep each other's writes.
// BIND: 0 storage i32 0*4
// BIND: 1 storage i32 0*8
RWStructuredBuffer<int2x2> Matrix : register(u0);
RWStructuredBuffer<int> Out : register(u1);
groupshared int2x2 Elements, Rows;

[numthreads(4, 1, 1)]
void main(uint Index : SV_GroupIndex) {
  int Own = (int)Index + 1;
  // EXPECT: 0 i32 1..4
  Matrix[0][Index % 2][Index / 2] = Own;
  Elements[Index % 2][Index / 2] = 10 * Own;
  if (Index < 2)
    Rows[Index] = int2(Own, -Own);
  GroupMemoryBarrierWithGroupSync();
  // EXPECT: 1 i32 10 20 30 40 1 2 -1 -2
  Out[Index] = Elements[Index % 2][Index / 2];
  Out[4 + Index] = Rows[Index % 2][Index / 2];
}
