// GROUP: 64 1 1
kernel void run(global uchar *restrict out, global const uchar *restrict in, float gain) {
  uint i = 4 * get_global_id(0);
  float4 pixel = (float4)(in[i + 2], in[i + 1], in[i], in[i + 3]);
  vstore4(convert_uchar4_sat(pixel * gain - 16), get_global_id(0), out);
}
