// Vulkan has unnormalised coordinates only for plain 1D and 2D images, so the kernel normalises
// them for the others. One sampler argument serves both kinds here.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: lavapipe intel
// ARGS: image3d:float image2d_array:float image1d_array:uint image2d:float sampler

constant sampler_t edge = CLK_NORMALIZED_COORDS_FALSE |
                          CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

kernel void test(global uint *out, global const uint *in,
                 read_only image3d_t volume, read_only image2d_array_t planes,
                 read_only image1d_array_t lines, read_only image2d_t plane,
                 sampler_t border) {
  int4 inside = (int4)(in[0], in[1], in[2], 0), outside = (int4)(in[8], 0, 1, 0);
  float4 centre = convert_float4(inside) + 0.25f;
  *out++ = read_imagef(volume, border, inside).x;   // EXPECT: 228
  *out++ = read_imagef(volume, border, centre).x;   // EXPECT: 228
  *out++ = read_imagef(volume, border, outside).x;  // EXPECT: 0
  *out++ = read_imagef(volume, edge, outside).x;    // EXPECT: 76
  *out++ = read_imagef(planes, border, centre).y;   // EXPECT: 229
  *out++ = read_imagef(planes, edge, outside).y;    // EXPECT: 77
  *out++ = read_imageui(lines, border, inside.xy).z; // EXPECT: 38
  *out++ = read_imagef(plane, border, centre.xy).x; // EXPECT: 36
}
