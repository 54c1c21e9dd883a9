// Integer functions, on values for which the signed and unsigned forms differ.
// RUN: %python %utils/run_kernel.py %s

kernel void test(global uint *out, global const uint *in) {
  int minus = -(int)in[2], two = in[1];
  uint big = minus;
  *out++ = abs(minus);                        // EXPECT: 3
  *out++ = abs(big);                          // EXPECT: -3
  *out++ = abs_diff(minus, two);              // EXPECT: 5
  *out++ = abs_diff(big, 2u);                 // EXPECT: -5
  *out++ = add_sat(INT_MAX, two);             // EXPECT: 0x7fffffff
  *out++ = add_sat(big, 9u);                  // EXPECT: 0xffffffff
  *out++ = sub_sat((char)minus, (char)127);   // EXPECT: -128
  *out++ = sub_sat((uchar)two, (uchar)9);     // EXPECT: 0
  *out++ = hadd(minus, two);                  // EXPECT: -1
  *out++ = rhadd(big, 2u);                    // EXPECT: 0x80000000
  *out++ = min(minus, two);                   // EXPECT: -3
  *out++ = min(big, 2u);                      // EXPECT: 2
  *out++ = max((int2)(minus, 7), two).x;      // EXPECT: 2
  *out++ = clamp((int2)(minus, 7), -1, 5).y;  // EXPECT: 5
  *out++ = clamp(big, 1u, 5u);                // EXPECT: 5
  *out++ = clz((ushort)two);                  // EXPECT: 14
  *out++ = ctz(in[7]);                        // EXPECT: 3
  *out++ = ctz(in[0] - 1);                    // EXPECT: 32
  *out++ = popcount((long)minus);             // EXPECT: 63
  *out++ = mul_hi(minus, two);                // EXPECT: -1
  *out++ = mad_hi(big, 2u, 10u);              // EXPECT: 11
  *out++ = mad_sat(big, 2u, 1u);              // EXPECT: 0xffffffff
  *out++ = mul24(minus, two);                 // EXPECT: -6
  *out++ = mad24(in[2], in[3], in[4]);        // EXPECT: 17
  *out++ = rotate(0x80000001u, in[1]);        // EXPECT: 6
  *out++ = upsample((char)minus, (uchar)two); // EXPECT: -766
}
