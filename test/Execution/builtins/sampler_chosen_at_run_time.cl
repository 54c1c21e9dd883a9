// The optimiser merges two literal samplers into one that is chosen at run time.
// RUN: %python %utils/run_kernel.py %s
// ARGS: image2d:float

__attribute__((noinline)) static float left_of_image(read_only image2d_t image, bool clamp) {
  const sampler_t edge = CLK_ADDRESS_CLAMP_TO_EDGE, border = CLK_ADDRESS_CLAMP;
  if (clamp)
    return read_imagef(image, edge, (int2)(-1, 1)).x;
  return read_imagef(image, border, (int2)(-1, 1)).x;
}

kernel void test(global uint *out, global const uint *in, read_only image2d_t image) {
  out[0] = left_of_image(image, in[0] == 1); // EXPECT: 16
  out[1] = left_of_image(image, in[0] != 1); // EXPECT: 0
}
