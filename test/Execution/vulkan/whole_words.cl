// Bytes and shorts keep their values and their neighbours, whether or not they fill a word.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: pocl lavapipe portable portable-full

kernel void test(global uint *out, global const uint *in) {
  global uchar *bytes = (global uchar *)out;
  global ushort *shorts = (global ushort *)out;
  uint one = in[0], four = 4 * one;

  // In any order.
  bytes[four - 1] = 4, bytes[four - 4] = 1, bytes[four - 2] = 3, bytes[four - 3] = 0x82;
  // EXPECT: 0x04038201

  // Across two words.
  bytes[four + 2] = 5, bytes[four + 3] = 6, bytes[four + 4] = 7, bytes[four + 5] = 8;
  // EXPECT: 0x06050000 0x00000807

  // One byte twice, and another not at all.
  bytes[3 * four] = 1, bytes[3 * four + 1] = 2, ((volatile global uchar *)bytes)[3 * four + 1] = 9;
  bytes[3 * four + 3] = 4;
  // EXPECT: 0x04000901

  // A load in between sees the earlier stores.
  bytes[4 * four] = 0x11, bytes[4 * four + 1] = 0x22;
  bytes[4 * four + 2] = bytes[in[16]] + 1, bytes[4 * four + 3] = 0x44;
  // EXPECT: 0x44232211

  shorts[10 * one + 1] = 0x8765, shorts[10 * one] = 0x4321;
  // EXPECT: 0x87654321

  // The first is at the start of a word, and the second is not.
  vstore4((uchar4)(1, 2, 3, 4), 6 * one, bytes);
  vstore4((uchar4)(5, 6, 7, 8), 7 * one, bytes + one);
  // EXPECT: 0x04030201 0x07060500 0x00000008

  // A pointer that starts at a word, and does not stay at one.
  global uchar *walker = bytes + 36;
  for (uint i = 0; i < in[1]; ++i, walker += 6)
    vstore4((uchar4)(0xa0 + i), 0, walker);
  // EXPECT: 0xa0a0a0a0 0xa1a10000 0x0000a1a1

  barrier(CLK_GLOBAL_MEM_FENCE);
  uint zero = in[1] - 2;
  out[12] = ((global char *)out)[4 * zero + 1];                // EXPECT: -126
  out[13] = bytes[4 * in[1] - 1] + 100 * bytes[2 * in[2] + 2]; // EXPECT: 706
  out[14] = ((global short *)out)[2 * in[4] + 1];              // EXPECT: -30875
  int4 lanes = convert_int4(vload4(5 * in[0], (global char *)out));
  out[15] = lanes.x + lanes.w; // EXPECT: -88
}
