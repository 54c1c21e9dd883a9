// These loops compute nothing that is used, but they decide which threads meet.
// RUN: %python %utils/run_shader.py %s --no-stock
// BIND: 0 storage i32 0*16
RWStructuredBuffer<int> Out;

int count() { return WaveActiveSum(1); }

int countOnReturn(uint Turn) {
  for (uint I = 0;; ++I)
    if (I == Turn)
      return count();
}

[numthreads(4, 1, 1)] void main(uint Id : SV_GroupIndex) {
  int Count = 0;
  for (uint I = 0;; ++I)
    if (I == Id / 2) {
      Count = WaveActiveSum(1);
      break;
    }
  Out[Id] = Count;
  Out[4 + Id] = countOnReturn(Id / 3);

  for (uint I = 0; I != 2; ++I)
    for (uint J = 0; J != 3; ++J)
      if (I == Id / 2 && J == Id % 2 * I) {
        Out[8 + Id] = count();
        break;
      }
  Out[12 + Id] = count();
}
// EXPECT: 0 i32 2 2 2 2  3 3 3 1  2 2 1 1  4 4 4 4
