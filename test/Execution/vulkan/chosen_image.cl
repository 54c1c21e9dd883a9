// An image is chosen at run time, and 3D and array images are sampled at unnormalised coordinates.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: lavapipe intel
// ARGS: image2d:uint image2d:uint image3d:uint image2d_array:uint sampler
// KERNELS: paint test

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

kernel void paint(global uint *out, global const uint *in, read_only image2d_t a, write_only image2d_t b,
                  read_only image3d_t volume, read_only image2d_array_t planes, sampler_t given) {
  write_imageui(b, (int2)(1, 0), (uint4)77);
}

uint corner(read_only image2d_t image) { return read_imageui(image, nearest, (int2)(1, 0)).x; }

kernel void test(global uint *out, global const uint *in, read_only image2d_t a, read_only image2d_t b,
                 read_only image3d_t volume, read_only image2d_array_t planes, sampler_t given) {
  for (uint i = 0; i != in[1]; ++i)
    *out++ = in[i] == 1 ? corner(a) : corner(b);                     // EXPECT: 4 77
  *out++ = read_imageui(volume, nearest, (int4)(3, 2, 1, 0)).x;      // EXPECT: 108
  *out++ = read_imageui(volume, nearest, (float4)(9, 0, 0.9f, 0)).x; // EXPECT: 12
  *out++ = read_imageui(planes, nearest, (int4)(3, 2, 1, 0)).x;      // EXPECT: 108
  *out++ = read_imageui(planes, given, (int4)(1, 0, 2, 0)).x;        // EXPECT: 132
}
