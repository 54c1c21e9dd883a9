// A kernel is both launched by the host and called by another kernel.
// RUN: %python %utils/run_kernel.py %s
// KERNELS: add test

kernel void add(global uint *out, global const uint *in) { out[0] += in[4]; }

kernel void test(global uint *out, global const uint *in) {
  add(out, in + 5); // EXPECT: 15
  add(out + 1, in); // EXPECT: 5
}
