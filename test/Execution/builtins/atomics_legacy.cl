// The atomic_* and atom_* functions of OpenCL 1.x, which return the old value.
// RUN: %python %utils/run_kernel.py %s

#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable

kernel void test(global uint *out, global const uint *in) {
  global uint *cell = out + 64;
  global int *signed_cell = (global int *)cell;
  *out++ = atomic_add(cell, in[9]);     // EXPECT: 0
  *out++ = atomic_sub(cell, 3);         // EXPECT: 10
  *out++ = atomic_inc(cell);            // EXPECT: 7
  *out++ = atom_inc(cell);              // EXPECT: 8
  *out++ = atomic_dec(cell);            // EXPECT: 9
  *out++ = atomic_or(cell, 5);          // EXPECT: 8
  *out++ = atomic_and(cell, 6);         // EXPECT: 13
  *out++ = atomic_xor(cell, 7);         // EXPECT: 4
  *out++ = atomic_cmpxchg(cell, 9, 20); // EXPECT: 3
  *out++ = atomic_cmpxchg(cell, 3, 20); // EXPECT: 3
  *out++ = atomic_min(signed_cell, -2); // EXPECT: 20
  *out++ = atomic_min(cell, 5u);        // EXPECT: -2
  *out++ = atomic_max(cell, -7u);       // EXPECT: 5
  *out++ = atomic_max(signed_cell, 1);  // EXPECT: -7
  *out++ = atomic_xchg(cell, 0);        // EXPECT: 1

  local float real;
  local long wide;
  real = 1.5f;
  wide = 0xffffffffL;
  *out++ = as_uint(atomic_xchg(&real, 2.5f)); // EXPECT: 1.5f
  *out++ = as_uint(real);                     // EXPECT: 2.5f
  atom_add(&wide, in[0]);
  *out++ = wide >> 32; // EXPECT: 1
}
