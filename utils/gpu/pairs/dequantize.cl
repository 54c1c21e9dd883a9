// GROUP: 64 1 1
kernel void run(global half *restrict out, global const char4 *restrict in,
                global const half *restrict scales) {
  uint i = get_global_id(0);
  float2 scale = vload_half2(i / 8, scales);
  vstore_half4(convert_float4(in[i]) * scale.x + scale.y, i, out);
}
