// Arithmetic, builtins and conversions on half.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: intel lavapipe

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void test(global uint *out, global const uint *in) {
  half2 h = convert_half2(vload2(1, in));
  *out++ = as_ushort((half)(h.x * h.y));               // EXPECT: 0x4a00
  *out++ = as_ushort(fma(h.x, h.y, 0.5h));             // EXPECT: 0x4a40
  *out++ = as_uint(convert_float(dot(h, h)));          // EXPECT: 25.0f
  *out++ = isless(h, (half2)3.5h).x;                   // EXPECT: -1
  *out++ = as_ushort(convert_half_rtp(in[0] + 1e-4f)); // EXPECT: 0x3c01
}
