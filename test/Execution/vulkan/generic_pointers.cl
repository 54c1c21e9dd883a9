// One generic pointer reaches all three kinds of memory, as decided at run time.
// RUN: %python %utils/run_kernel.py %s
// FLAGS: -cl-std=CL2.0
// DRIVERS: lavapipe

__attribute__((noinline)) uint add(uint *cell, uint amount) {
  *cell += amount;
  return atomic_fetch_add((atomic_uint *)cell, 1);
}

kernel void test(global uint *out, global const uint *in) {
  local uint shared;
  uint own = 10;
  shared = 20;
  out[20] = 30;
  uint *cells[] = {&own, &shared, &out[20]};
  for (uint i = 0; i != in[2]; ++i) {
    out[i] = add(cells[i], in[i]);
    out[3 + i] = (to_private(cells[i]) != 0) + 2 * (to_local(cells[i]) != 0) +
                 4 * (to_global(cells[i]) != 0);
  }
  // EXPECT: 11 22 33 1 2 4
  out[6] = own;     // EXPECT: 12
  out[7] = shared;  // EXPECT: 23
  out[8] = out[20]; // EXPECT: 34
}
