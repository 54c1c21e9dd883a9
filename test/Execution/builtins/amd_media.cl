// RUN: %python %utils/run_kernel.py %s
// DRIVERS: pocl intel lavapipe

kernel void test(global uint *out, global const uint *in) {
  uint a = 0x10ff0403 * in[0], b = 0x20fe0700 * in[0];
  *out++ = amd_bitalign(a, b, in[35]);                 // EXPECT: 0x320fe070
  *out++ = amd_bytealign((uint2)a, (uint2)b, in[4]).y; // EXPECT: 0x0320fe07
  *out++ = amd_pack((float4)(1.9f, 2, 3, in[3]));      // EXPECT: 0x04030201
  *out++ = as_uint(amd_unpack2(a));                    // EXPECT: 255.0f
  *out++ = amd_lerp(a, b, 0x01010001);                 // EXPECT: 0x18ff0502
  *out++ = amd_sad(a, b, 100);                         // EXPECT: 123
  *out++ = amd_sadhi(a, b, 1);                         // EXPECT: 0x170001
  *out++ = amd_sad4((uint4)a, (uint4)b, 8);            // EXPECT: 100
}
