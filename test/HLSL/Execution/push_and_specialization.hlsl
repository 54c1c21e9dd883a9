// RUN: %python %utils/run_shader.py %s
struct Pushed {
  float scale;
  int table[3];
};
// PUSH: f32 2.5 i32 7 8 9
[[vk::push_constant]] Pushed Constants;
// CONSTANT: 1 i32 -40
[[vk::constant_id(1)]] const int Given = 1;
[[vk::constant_id(2)]] const float Default = 0.25;
// CONSTANT: 3 u32 0
[[vk::constant_id(3)]] const bool Flag = true;
// BIND: 0 storage f32 0*3
RWStructuredBuffer<float> Out;

[numthreads(3, 1, 1)] void main(uint Id : SV_GroupIndex) {
  Out[Id] = Constants.scale * Constants.table[Id] + Given + Default + (Flag ? 1000 : 0);
}
// EXPECT: 0 f32 -22.25 -19.75 -17.25
