// RUN: %python %utils/run_shader.py %s
// A resource may be chosen at run time, passed to a function, and kept in an array.
// BIND: 0 storage u32 0*8
RWStructuredBuffer<uint> A;
// BIND: 1 storage u32 0*8
RWStructuredBuffer<uint> B;
// BIND: 2 rwtexels1 u32 0*2
RWBuffer<uint> Typed;
// BIND: 3 storage u32 0*4
// BIND: 3 storage u32 0*4
RWStructuredBuffer<uint> Array[2];

[noinline] void put(RWStructuredBuffer<uint> To, uint Index, uint Value) { To[Index] = Value; }
void putInto(RWStructuredBuffer<uint> All[2], uint Which, uint Value) { All[Which][2] = Value; }

[numthreads(2, 1, 1)] void main(uint Id : SV_GroupIndex) {
  RWStructuredBuffer<uint> Chosen = A;
  if (Id)
    Chosen = B;
  put(Chosen, 0, 10 + Id);
  RWStructuredBuffer<uint> Both[2] = {B, A};
  Both[Id][1] = 20 + Id;
  RWStructuredBuffer<uint> Elements[2] = {Array[0], Array[1]};
  putInto(Elements, Id, 30 + Id);
  // The optimiser makes one store of each of these pairs.
  if (Id)
    Typed[Id] = 40;
  else
    A[3] = 41;
  if (Id)
    Array[0][0] = 50;
  else
    Array[1][1] = 51;
}
// EXPECT: 0 u32 10 21 0 41
// EXPECT: 1 u32 11 20 0 0
// EXPECT: 2 u32 0 40
// EXPECT: 3[0] u32 50 0 30 0
// EXPECT: 3[1] u32 0 51 31 0
