// An atomic minimum or maximum keeps its sign, alone in its memory or beside the other kind.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: intel lavapipe portable portable-full
// LAUNCH: 1 16

kernel void test(global int *out, global const int *in) {
  local int lowest[2], mixed[2];
  local long wide;
  int id = get_local_id(0), value = in[id] - 8;
  if (id == 0)
    lowest[0] = lowest[1] = mixed[0] = mixed[1] = wide = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_min(&out[0], value); // EXPECT: -7
  atomic_max(&out[1], value); // EXPECT: 8
  atomic_min(&lowest[0], value);
  atomic_add(&lowest[1], value);
  atomic_max(&mixed[0], value);
  atomic_max((local uint *)&mixed[1], value);
  atom_min(&wide, value * 0x100000000);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (id == 0) {
    out[2] = lowest[0];  // EXPECT: -7
    out[3] = lowest[1];  // EXPECT: 8
    out[4] = mixed[0];   // EXPECT: 8
    out[5] = mixed[1];   // EXPECT: -1
    out[6] = wide >> 32; // EXPECT: -7
  }
}
