// The optimiser makes neither vectors nor tables.
// RUN: %check-spirv %s -O2 | FileCheck %s --implicit-check-not=OpTypeVector \
// RUN:   --implicit-check-not=OpVariable

void add(global uchar *restrict sum, global const uchar *restrict term) {
  for (int i = 0; i < 4096; ++i)
    sum[i] += term[i];
}

// CHECK: OpSwitch
int prime(int i) {
  switch (i) {
  case 0: return 2;
  case 1: return 3;
  case 2: return 5;
  case 3: return 7;
  case 4: return 11;
  default: return 0;
  }
}

// CHECK: %count = OpFunction
// CHECK: popcount
int count(uint bits) {
  int ones = 0;
  for (; bits; bits &= bits - 1)
    ++ones;
  return ones;
}
