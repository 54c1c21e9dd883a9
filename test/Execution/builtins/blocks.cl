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

  typedef struct {
    uint words[8];
  } Row;
  Row (^make)(uint) = ^(uint at) {
    Row row = {{0}};
    row.words[at] = offset;
    return row;
  };
  out[2] = make(in[0]).words[1]; // EXPECT: 10
}
