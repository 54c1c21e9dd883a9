// Loads and stores of half, which need no cl_khr_fp16; vloada pads three lanes.
// RUN: %python %utils/run_kernel.py %s

// 1.0, 2.0, ... 8.0.
constant ushort8 bits = {0x3c00, 0x4000, 0x4200, 0x4400,
                         0x4500, 0x4600, 0x4700, 0x4800};

kernel void test(global uint *out, global const uint *in) {
  constant half *table = (constant half *)&bits;
  global half *halves = (global half *)out;
  float4 counting = convert_float4(vload4(0, in));
  vstore_half(-counting.x, 7, halves);
  vstorea_half3(counting.xyz, 1, halves);
  vstore_half4(counting, 0, halves);
  // EXPECT: 0x40003c00 0x44004200 0x40003c00 0xbc004200

  float just_over_one = in[0] + 0x1p-12f;
  vstore_half(just_over_one, 8, halves);                   // EXPECT: 0x3c00
  vstore_half_rtp(just_over_one, 10, halves);              // EXPECT: 0x3c01
  vstore_half_rtn(-just_over_one, 12, halves);             // EXPECT: 0xbc01
  vstore_half_rtz((double)-just_over_one, 14, halves);     // EXPECT: 0xbc00
  vstore_half2_rtp((float2)(just_over_one, 2), 8, halves); // EXPECT: 0x40003c01

  out[9] = as_uint(vload_half(in[1], table));      // EXPECT: 3.0f
  out[10] = as_uint(vload_half3(in[0], table).x);  // EXPECT: 4.0f
  out[11] = as_uint(vloada_half3(in[0], table).x); // EXPECT: 5.0f
  out[12] = as_uint(vload_half8(0, table).s7);     // EXPECT: 8.0f
}
