// Reads of a 2D image through literal and argument samplers, and without one.
// RUN: %python %utils/run_kernel.py %s
// ARGS: image2d:float sampler

constant sampler_t edge = CLK_NORMALIZED_COORDS_FALSE |
                          CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
constant sampler_t linear =
    CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;

uint green(read_only image2d_t image, sampler_t sampler, float2 position) {
  return as_uint(read_imagef(image, sampler, position).y);
}

kernel void test(global uint *out, global const uint *in,
                 read_only image2d_t image, sampler_t border) {
  const sampler_t repeat =
      CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_NEAREST;
  int2 inside = (int2)(in[0], in[1]), outside = (int2)(in[8], 0);
  *out++ = as_uint(read_imagef(image, inside).z);          // EXPECT: 38.0f
  *out++ = as_uint(read_imagef(image, border, inside).x);  // EXPECT: 36.0f
  *out++ = as_uint(read_imagef(image, border, outside).x); // EXPECT: 0.0f
  *out++ = as_uint(read_imagef(image, edge, outside).x);   // EXPECT: 12.0f
  *out++ = green(image, linear, (float2)(1.0f, 0.5f));     // EXPECT: 3.0f
  *out++ = green(image, repeat, (float2)(1.3f, 0.1f));     // EXPECT: 5.0f
}
