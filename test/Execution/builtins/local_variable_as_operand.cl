// A builtin may write straight to a local variable.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: pocl lavapipe

kernel void test(global uint *out, global const uint *in) {
  local float whole;
  out[0] = as_uint(fract(in[1] + 0.25f, &whole)); // EXPECT: 0.25f
  out[1] = as_uint(whole);                        // EXPECT: 2.0f
}
