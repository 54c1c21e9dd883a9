// Atomics of 32 and of 64 bits meet in one array of local memory.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: lavapipe intel
// LAUNCH: 1 16
// ARGS: local

kernel void test(global uint *out, global const uint *in, local uint *words) {
  uint id = get_local_id(0);
  words[id] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  atom_add((local ulong *)words, 0x100000001 * id);
  atomic_add(&words[2 + id % 2], id);
  atomic_cmpxchg(&words[5], 0, 9);
  barrier(CLK_LOCAL_MEM_FENCE);
  out[id] = words[id]; // EXPECT: 120 120 56 64 0 9
}
