// Common and geometric functions, with scalars standing in for vectors.
// RUN: %python %utils/run_kernel.py %s

// Most of these need not be exact.
uint hundredths(float x) { return (int)round(100 * x); }

kernel void test(global uint *out, global const uint *in) {
  float3 a = convert_float3(vload3(0, in)), b = convert_float3(vload3(1, in));
  *out++ = hundredths(clamp(a, 1.5f, 2.5f).z);      // EXPECT: 250
  *out++ = hundredths(max(a, 1.5f).x);              // EXPECT: 150
  *out++ = hundredths(mix(a, b, 0.5f).y);           // EXPECT: 350
  *out++ = hundredths(step(2.5f, a).z);             // EXPECT: 100
  *out++ = hundredths(smoothstep(0.0f, 4.0f, a).y); // EXPECT: 50
  *out++ = hundredths(sign(-b.x));                  // EXPECT: -100
  *out++ = hundredths(degrees(a.x));                // EXPECT: 5730
  *out++ = hundredths(radians(b.z));                // EXPECT: 10

  float2 sides = (float2)(a.z, b.x);
  *out++ = hundredths(dot(a, b));          // EXPECT: 3200
  *out++ = hundredths(dot(a.y, b.y));      // EXPECT: 1000
  *out++ = hundredths(cross(a, b).y);      // EXPECT: 600
  *out++ = hundredths(length(sides));      // EXPECT: 500
  *out++ = hundredths(fast_length(sides)); // EXPECT: 500
  *out++ = hundredths(distance(a, b));     // EXPECT: 520
  *out++ = hundredths(normalize(sides).x); // EXPECT: 60
}
