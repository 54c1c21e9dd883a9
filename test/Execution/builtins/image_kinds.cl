// Every kind of image is written by one kernel, then read and measured by another.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: pocl intel lavapipe lavapipe-1.2
// ARGS: image1d:uint image1d_buffer:uint image1d_array:int
// ARGS: image2d:float image2d_array:int image3d:uint
// KERNELS: paint test

kernel void paint(global uint *out, global const uint *in,
                  write_only image1d_t line, write_only image1d_buffer_t buffer,
                  write_only image1d_array_t lines, write_only image2d_t plane,
                  write_only image2d_array_t planes,
                  write_only image3d_t volume) {
  write_imageui(line, 1, (uint4)in[0]);
  write_imageui(buffer, 1, (uint4)in[1]);
  write_imagei(lines, (int2)(1, 2), (int4)-3);
  write_imagef(plane, (int2)(1, 2), (float4)4.5f);
  write_imagei(planes, (int4)(1, 2, 3, 0), (int4)-5);
  write_imageui(volume, (int4)(1, 2, 3, 0), (uint4)in[5]);
}

kernel void test(global uint *out, global const uint *in,
                 read_only image1d_t line, read_only image1d_buffer_t buffer,
                 read_only image1d_array_t lines, read_only image2d_t plane,
                 read_only image2d_array_t planes, read_only image3d_t volume) {
  *out++ = read_imageui(line, 1).w;                     // EXPECT: 1
  *out++ = read_imageui(buffer, 1).w;                   // EXPECT: 2
  *out++ = read_imagei(lines, (int2)(1, 2)).w;          // EXPECT: -3
  *out++ = as_uint(read_imagef(plane, (int2)(1, 2)).w); // EXPECT: 4.5f
  *out++ = read_imagei(planes, (int4)(1, 2, 3, 0)).w;   // EXPECT: -5
  *out++ = read_imageui(volume, (int4)(1, 2, 3, 0)).w;  // EXPECT: 6
  *out++ = read_imageui(volume, (int4)(3, 2, 1, 0)).y;  // EXPECT: 109

  *out++ = get_image_width(line);                           // EXPECT: 4
  *out++ = get_image_width(buffer);                         // EXPECT: 4
  *out++ = get_image_array_size(lines);                     // EXPECT: 4
  *out++ = get_image_height(plane);                         // EXPECT: 4
  *out++ = get_image_dim(planes).y;                         // EXPECT: 4
  *out++ = get_image_depth(volume);                         // EXPECT: 4
  *out++ = get_image_dim(volume).w;                         // EXPECT: 0
  *out++ = get_image_channel_order(plane) == CLK_RGBA;      // EXPECT: 1
  *out++ = get_image_channel_data_type(plane) == CLK_FLOAT; // EXPECT: 1
}
