// convert_* with each rounding mode, with saturation, and between signs.
// RUN: %python %utils/run_kernel.py %s

kernel void test(global uint *out, global const uint *in) {
  float x = in[4] / 2.0f;
  *out++ = convert_int(-x);                // EXPECT: -2
  *out++ = convert_int_rte(x + 1);         // EXPECT: 4
  *out++ = convert_int_rtz(x + 1);         // EXPECT: 3
  *out++ = convert_int_rtp(x);             // EXPECT: 3
  *out++ = convert_int_rtn(-x);            // EXPECT: -3
  *out++ = convert_int_sat(x * 1e20f);     // EXPECT: 0x7fffffff
  *out++ = convert_uint_sat(-x);           // EXPECT: 0
  *out++ = convert_uchar_sat_rtp(x * 200); // EXPECT: 255

  int minus = -300 * in[0];
  uint big = minus;
  *out++ = convert_char(minus);                    // EXPECT: -44
  *out++ = convert_char_sat(minus);                // EXPECT: -128
  *out++ = convert_uchar_sat(minus);               // EXPECT: 0
  *out++ = convert_uchar_sat(big);                 // EXPECT: 255
  *out++ = convert_int_sat(big);                   // EXPECT: 0x7fffffff
  *out++ = convert_uint_sat(minus);                // EXPECT: 0
  *out++ = convert_int_sat(minus);                 // EXPECT: -300
  *out++ = convert_ulong(minus) >> 32;             // EXPECT: -1
  *out++ = convert_long(big) >> 32;                // EXPECT: 0
  *out++ = convert_ulong_sat(minus);               // EXPECT: 0
  *out++ = convert_long_sat(big) >> 32;            // EXPECT: 0
  *out++ = convert_char2_sat((int2)(1, -minus)).y; // EXPECT: 127

  int inexact = 0x1000000 + in[0];
  *out++ = as_uint(convert_float(minus));             // EXPECT: -300.0f
  *out++ = as_uint(convert_float_rtp(inexact));       // EXPECT: 16777218.0f
  *out++ = as_uint(convert_float_rtz(inexact + 2));   // EXPECT: 16777218.0f
  *out++ = as_uint(convert_float_rtp(in[0] + 1e-12)); // EXPECT: 0x3f800001
  *out++ = as_uint(convert_float_rtn(x));             // EXPECT: 2.5f
}
