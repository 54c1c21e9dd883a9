// shuffle and shuffle2 with masks known only at run time, which wrap around.
// RUN: %python %utils/run_kernel.py %s

kernel void test(global uint *out, global const uint *in) {
  uint4 mask = vload4(0, in) * 3;
  uint4 tens = {10, 11, 12, 13}, twenties = {20, 21, 22, 23};
  vstore4(shuffle(tens, mask), 0, out);            // EXPECT: 13 12 11 10
  vstore4(shuffle2(tens, twenties, mask), 1, out); // EXPECT: 13 22 11 20
  vstore4(as_uint4(shuffle((float2)(1, 2), mask)), 2, out);
  // EXPECT: 2.0f 1.0f 2.0f 1.0f
  vstore2(shuffle(vload16(0, in), mask.zw), 6, out); // EXPECT: 10 13
}
