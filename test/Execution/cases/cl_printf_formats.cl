// Two printf calls whose format strings differ in length, one with a string argument.
// EXPECT: 3
// PRINTS: 1
// PRINTS: second is 2

kernel void test(global uint *out, global const uint *in) {
  printf("%u\n", in[0]);
  printf("%s is %u\n", "second", in[1]);
  out[0] = in[0] + in[1];
}
