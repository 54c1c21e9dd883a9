// to_global, to_local, to_private and get_fence on generic pointers. Both
// drivers have one flat memory and never answer null, so only casts to the
// right address space can be checked by value.
// RUN: %python %utils/run_kernel.py %s

uint *either(uint condition, uint *first, uint *second) {
  return condition ? first : second;
}

kernel void test(global uint *out, global const uint *in) {
  local uint shared;
  uint own = 7, yes = in[0], no = in[0] - 1;
  shared = 8;
  *to_global(either(yes, out, &own)) = 6;            // EXPECT: 6
  out[1] = *to_private(either(no, &shared, &own));   // EXPECT: 7
  out[2] = *to_local(either(yes, &shared, out));     // EXPECT: 8
  out[3] = to_global(either(no, out, NULL)) == NULL; // EXPECT: 1
  out[4] = get_fence(either(yes, out, &own)) & CLK_GLOBAL_MEM_FENCE;
  // EXPECT: 2
}
