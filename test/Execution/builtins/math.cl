// Math functions, with pointer results, mixed argument shapes, and the fast forms.
// RUN: %python %utils/run_kernel.py %s

// Most of these need not be exact.
uint hundredths(float x) { return (int)round(100 * x); }

kernel void test(global uint *out, global const uint *in) {
  float one = in[0], two = in[1], nine = in[8];
  *out++ = hundredths(sqrt(nine));              // EXPECT: 300
  *out++ = hundredths(sin(one));                // EXPECT: 84
  *out++ = hundredths(atan2(one, two));         // EXPECT: 46
  *out++ = hundredths(pow(two, nine));          // EXPECT: 51200
  *out++ = hundredths(pown(two, -2));           // EXPECT: 25
  *out++ = hundredths(rootn(nine, 2));          // EXPECT: 300
  *out++ = hundredths(log((double)nine));       // EXPECT: 220
  *out++ = hundredths(native_exp2(two));        // EXPECT: 400
  *out++ = hundredths(native_divide(one, two)); // EXPECT: 50
  *out++ = hundredths(half_recip(two));         // EXPECT: 50
  *out++ = as_uint(fma(two, nine, one));        // EXPECT: 19.0f
  *out++ = as_uint(mad(two, nine, one));        // EXPECT: 19.0f
  *out++ = as_uint(copysign(nine, -one));       // EXPECT: -9.0f
  *out++ = as_uint(fmod(-nine, two));           // EXPECT: -1.0f
  *out++ = ilogb(nine);                         // EXPECT: 3
  *out++ = isnan(nan(in[0]));                   // EXPECT: 1

  float2 pair = (float2)(one, nine);
  *out++ = as_uint(fmax(pair, two).x); // EXPECT: 2.0f
  *out++ = as_uint(fmin(pair, two).y); // EXPECT: 2.0f
  *out++ = as_uint(ldexp(pair, 2).y);  // EXPECT: 36.0f

  float whole, cosine;
  int exponent, quotient;
  *out++ = as_uint(fract(nine / two, &whole));     // EXPECT: 0.5f
  *out++ = as_uint(whole);                         // EXPECT: 4.0f
  *out++ = as_uint(frexp(nine, &exponent));        // EXPECT: 0.5625f
  *out++ = exponent;                               // EXPECT: 4
  *out++ = as_uint(remquo(nine, 4.0f, &quotient)); // EXPECT: 1.0f
  *out++ = quotient;                               // EXPECT: 2
  *out++ = hundredths(sincos(one, &cosine));       // EXPECT: 84
  *out++ = hundredths(cosine);                     // EXPECT: 54
  *out = as_uint(modf(-nine / two, (global float *)out + 1));
  // EXPECT: -0.5f -4.0f
}
