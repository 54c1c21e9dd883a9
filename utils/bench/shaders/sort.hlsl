// A compute shader that sorts several arrays at once, by an unrolled bitonic network.
#define SIZE 256
#define ARRAYS 32

RWStructuredBuffer<uint> Data : register(u0);
groupshared uint Keys[ARRAYS * SIZE];

static void exchange(uint Start, uint Id, uint Run, uint Gap) {
  uint Lower = 2 * Id - (Id & (Gap - 1));
  uint First = Keys[Start + Lower], Second = Keys[Start + Lower + Gap];
  if ((First > Second) == ((Lower & Run) == 0)) {
    Keys[Start + Lower] = Second;
    Keys[Start + Lower + Gap] = First;
  }
}

[numthreads(SIZE / 2, 1, 1)] void main(uint Id : SV_GroupIndex, uint3 Group : SV_GroupID) {
  for (uint In = Id; In < ARRAYS * SIZE; In += SIZE / 2)
    Keys[In] = Data[Group.x * ARRAYS * SIZE + In];
  [unroll] for (uint Run = 2; Run <= SIZE; Run *= 2) {
    [unroll] for (uint Gap = SIZE / 2; Gap; Gap /= 2) {
      if (Gap >= Run)
        continue;
      GroupMemoryBarrierWithGroupSync();
      [unroll] for (uint Array = 0; Array < ARRAYS; ++Array)
        exchange(Array * SIZE, Id, Run, Gap);
    }
  }
  GroupMemoryBarrierWithGroupSync();
  for (uint Out = Id; Out < ARRAYS * SIZE; Out += SIZE / 2)
    Data[Group.x * ARRAYS * SIZE + Out] = Keys[Out];
}
