#version 450
layout(local_size_x = 64) in;
layout(binding = 0) restrict writeonly buffer Out { uvec2 halves[]; };
layout(binding = 1) restrict readonly buffer In { int quantized[]; };
layout(binding = 2) restrict readonly buffer Scales { uint scales[]; };
void main() {
  uint i = gl_GlobalInvocationID.x;
  vec2 scale = unpackHalf2x16(scales[i / 8]);
  int word = quantized[i];
  vec4 x = vec4(ivec4(word << 24, word << 16, word << 8, word) >> 24) * scale.x + scale.y;
  halves[i] = uvec2(packHalf2x16(x.xy), packHalf2x16(x.zw));
}
