// RUN: %python %utils/run_shader.py %s
// RUN: %python %utils/run_shader.py %s --flags=-fspv-target-env=vulkan1.2
// BIND: 0 storage i32 0x00f0 -256 0 0x01ff0203
StructuredBuffer<int4> In;
// BIND: 1 storage i32 0*24
RWStructuredBuffer<int4> Out;

[numthreads(1, 1, 1)] void main() {
  int4 V = In[0];
  uint4 U = V;
  Out[0] = int4(firstbitlow(V.xz), firstbithigh(V.y), firstbithigh(U.y));
  // EXPECT: 1 i32 4 -1 7 31
  Out[1] = int4(countbits(U.xy), reversebits(U.x), abs(V.y));
  // EXPECT: 1 i32 4 24 0x0f000000 256
  Out[2] = int4(clamp(V.y, -3, V.x), clamp(U.y, 1u, U.x), sign(V.yz));
  // EXPECT: 1 i32 -3 240 -1 0
  Out[3] = int4(dot(V.xy, V.yx), dot(U.xz, U.xx), dot4add_i8packed(U.w, U.w, 1000),
                dot4add_u8packed(U.w, U.w, 1000u));
  // EXPECT: 1 i32 -122880 57600 1015 66039
  Out[4] = int4(AddUint64(U.yx, U.yx), asint(asfloat(V.x)), f16tof32(U.x << 6));
  // EXPECT: 1 i32 -512 481 240 1
  Out[5] = select(V < 0, V / 3, V % 7);
  // EXPECT: 1 i32 2 -85 0 4
}
