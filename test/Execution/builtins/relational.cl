// Relational functions: true is 1 for a scalar and all ones for a vector lane.
// RUN: %python %utils/run_kernel.py %s

kernel void test(global uint *out, global const uint *in) {
  float one = in[0], unknown = as_float(0x7fc00000 + in[0]);
  float4 mixed = (float4)(one, -one, unknown, INFINITY);
  *out++ = isequal(one, 1.0f);           // EXPECT: 1
  *out++ = isnotequal(unknown, unknown); // EXPECT: 1
  *out++ = islessgreater(unknown, one);  // EXPECT: 0
  *out++ = isunordered(unknown, one);    // EXPECT: 1
  *out++ = signbit(-one);                // EXPECT: 1
  *out++ = isless((double)one, 2.0);     // EXPECT: 1

  global int *lanes = (global int *)out;
  vstore4(isgreaterequal(mixed, one), 0, lanes); // EXPECT: -1 0 0 -1
  vstore4(isordered(mixed, one), 1, lanes);      // EXPECT: -1 -1 0 -1
  vstore4(isnan(mixed), 2, lanes);               // EXPECT: 0 0 -1 0
  vstore4(isinf(mixed), 3, lanes);               // EXPECT: 0 0 0 -1
  vstore4(isfinite(mixed), 4, lanes);            // EXPECT: -1 -1 0 0
  vstore4(isnormal(mixed), 5, lanes);            // EXPECT: -1 -1 0 0
  vstore4(as_int4(signbit(convert_double2(mixed.xy))), 6, lanes);
  // EXPECT: 0 0 -1 -1
  out += 28;

  // any, all and a vector select look only at the top bit.
  int2 mask = (int2)(in[0], -in[0]);
  *out++ = any(mask);                             // EXPECT: 1
  *out++ = all(mask);                             // EXPECT: 0
  *out++ = any(mask.x);                           // EXPECT: 0
  *out++ = all(mask.y);                           // EXPECT: 1
  *out++ = select(5, 6, mask.x);                  // EXPECT: 6
  *out++ = select((int2)5, (int2)6, mask).x;      // EXPECT: 5
  *out++ = select((int2)5, (int2)6, mask).y;      // EXPECT: 6
  *out++ = bitselect(0xaau, 0x55u, in[14]);       // EXPECT: 0xa5
  *out++ = as_uint(bitselect(one, -2.0f, -0.0f)); // EXPECT: -1.0f
}
