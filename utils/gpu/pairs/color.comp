#version 450
layout(local_size_x = 64) in;
layout(binding = 0) restrict writeonly buffer Out { uint results[]; };
layout(binding = 1) restrict readonly buffer In { uint pixels[]; };
layout(push_constant) uniform Constants { float gain; };
void main() {
  uint i = gl_GlobalInvocationID.x, word = pixels[i];
  vec4 pixel = vec4(uvec4(word >> 16, word >> 8, word, word >> 24) & 255);
  uvec4 c = uvec4(clamp(pixel * gain - 16, 0, 255));
  results[i] = c.x | c.y << 8 | c.z << 16 | c.w << 24;
}
