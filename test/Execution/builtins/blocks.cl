// Blocks that capture values and are called directly.
// RUN: %python %utils/run_kernel.py %s

uint (^const twice)(uint) = ^(uint x) {
  return 2 * x;
};

kernel void test(global uint *out, global const uint *in) {
  uint offset = in[9];
  uint (^shift)(uint) = ^(uint x) {
    return x + offset;
  };
  out[0] = twice(in[2]);        // EXPECT: 6
  out[1] = shift(twice(in[3])); // EXPECT: 18
}
