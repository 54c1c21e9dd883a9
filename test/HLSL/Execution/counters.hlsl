// RUN: %python %utils/run_shader.py %s
// Each counter takes the binding after its buffer's.
// BIND: 0 storage i32 10 20 30 40
// BIND: 1 storage u32 3
ConsumeStructuredBuffer<int> From;
// BIND: 2 storage i32 0*4
// BIND: 3 storage u32 1
AppendStructuredBuffer<int> To;
// BIND: 4 storage u32 0*8
// BIND: 5 storage u32 0
RWStructuredBuffer<uint> Slots;

[numthreads(8, 1, 1)] void main(uint Id : SV_GroupIndex) {
  Slots[Slots.IncrementCounter()] += 7;
  if (Id == 0) {
    To.Append(From.Consume());
    To.Append(From.Consume());
  }
}
// EXPECT: 1 u32 1
// EXPECT: 2 i32 0 30 20 0
// EXPECT: 3 u32 3
// EXPECT: 4 u32 7*8
// EXPECT: 5 u32 8
