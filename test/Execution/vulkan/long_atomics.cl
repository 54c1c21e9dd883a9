// 64-bit atomics are whole under contention, also where a lock stands in for them.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: intel lavapipe portable
// LAUNCH: 64 64
// KERNELS: update test

#define ROUNDS 50
// Each step changes both words, and often carries, so a torn value is no multiple of it.
#define STEP 0x1C0000001ul

__attribute__((noinline)) static ulong add(atomic_ulong *counter) {
  return atomic_fetch_add(counter, STEP);
}

kernel void update(global ulong *all) {
  local ulong own;
  if (get_local_id(0) == 0)
    own = 0;
  barrier(CLK_LOCAL_MEM_FENCE);

  ulong sum = 0;
  uint torn = 0;
  for (uint i = 0; i != ROUNDS; ++i) {
    ulong before = atom_add(&all[16], STEP);
    torn |= before % STEP != 0;
    sum += before / STEP;
    atom_add(&own, STEP);
    // The same memory through a generic pointer takes the same lock.
    add((get_local_id(0) + i) % 2 ? (atomic_ulong *)&own : (atomic_ulong *)&all[17]);
    atom_add(&all[17], STEP);
  }
  torn |= atomic_load((global atomic_ulong *)&all[16]) % STEP != 0;
  atom_add(&all[18], sum);
  atom_or(&all[19], (ulong)torn);
  atom_min((global long *)&all[20], -(long)(get_global_id(0) * STEP));

  for (ulong seen = 0, found; (found = atom_cmpxchg(&all[21], seen, seen + STEP)) != seen;)
    seen = found;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (get_local_id(0) == 0)
    atom_add(&all[22], own);
}

kernel void test(global uint *out) {
  if (get_global_id(0))
    return;
  global const ulong *all = (global ulong *)out;
  ulong count = get_global_size(0), total = count * ROUNDS;
  out[0] = all[16] == total * STEP;            // EXPECT: 1
  out[1] = all[17] == total * 3 / 2 * STEP;    // EXPECT: 1
  out[2] = all[18] == total * (total - 1) / 2; // EXPECT: 1
  out[3] = all[19];                            // EXPECT: 0
  out[4] = all[20] == -((count - 1) * STEP);   // EXPECT: 1
  out[5] = all[21] == count * STEP;            // EXPECT: 1
  out[6] = all[22] == total * 3 / 2 * STEP;    // EXPECT: 1
}
