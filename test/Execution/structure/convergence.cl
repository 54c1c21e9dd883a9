// Barriers and sub-group operations after and inside divergent, irreducible flow.
// RUN: %python %utils/run_kernel.py %s

// DRIVERS: intel lavapipe
// FLAGS: -mllvm --spirv-structurize
// LAUNCH: 1 8

#pragma OPENCL EXTENSION cl_khr_subgroups : enable

// What the next work-item passes.
uint exchange(local uint *slots, uint value) {
  uint id = get_local_id(0);
  slots[id] = value;
  barrier(CLK_LOCAL_MEM_FENCE);
  value = slots[(id + 1) % 8];
  barrier(CLK_LOCAL_MEM_FENCE);
  return value;
}

// 1 if the whole sub-group is here.
uint together(void) { return sub_group_reduce_add(1) == get_sub_group_size(); }

kernel void test(global uint *out, global const uint *in) {
  local uint slots[8];
  uint id = get_local_id(0), x = in[id];
  out += id;

  // A cycle with two entries and two exits, left in different iterations.
  if (x & 1)
    goto odd;
even:
  x += 3;
  if (x % 7 == 0)
    goto left;
odd:
  x += 5;
  if (x < 30)
    goto even;
left:
  // EXPECT: 30 21 32 7 21 30 36 32
  out[0] = x;
  // EXPECT: 21 32 7 21 30 36 32 30
  out[8] = exchange(slots, x);
  // EXPECT: 1 1 1 1 1 1 1 1
  out[16] = together();

  // What follows a loop with an early exit stays outside it.
  for (x = 0; x < 6; ++x)
    if (in[x] > id) {
      out[24] = 1;
      break;
    }
  // EXPECT: 1 1 1 1 1 1 0 0
  // EXPECT: 1 1 1 1 1 1 1 1
  out[32] = together();

  // All meet at the barrier in a cycle, whichever entry they took.
  uint rounds = in[2], met = 0;
  x = id;
  if (in[id] & 1)
    goto meet;
step:
  x += 10;
  out[48] = x;
meet:
  x = exchange(slots, x);
  met += together();
  if (--rounds) {
    if (x & 2)
      goto step;
    goto meet;
  }
  // EXPECT: 3 3 3 3 3 3 3 3
  out[40] = met;
  // EXPECT: 21 12 0 13 25 16 0 17
  // EXPECT: 13 4 25 16 17 0 21 12
  out[56] = x;
}
