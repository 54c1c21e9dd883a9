// RUN: %python %utils/run_shader.py %s --glslang
// A wave has 8 lanes here.
// BIND: 0 storage i32 0*64
[[vk::binding(0)]] RWStructuredBuffer<int> Out;
// BIND: 1 storage f32 0*8
[[vk::binding(1)]] RWStructuredBuffer<float> Floats;

[numthreads(8, 1, 1)] void main(uint3 Id : SV_DispatchThreadID) {
  int Lane = WaveGetLaneIndex();
  Out[Lane] = WaveGetLaneCount() + WaveIsFirstLane();
  Out[8 + Lane] = WaveReadLaneAt(int2(Lane, -Lane), 3).y;
  if (Lane % 2) {
    Out[16 + Lane] = WaveActiveSum(Lane);
    Out[24 + Lane] = WaveActiveMin(-Lane) + 100 * WaveActiveMax(Id.x);
  } else {
    Out[16 + Lane] = WaveActiveCountBits(Lane > 0);
    Out[24 + Lane] = WaveActiveAllTrue(Lane < 7) + 2 * WaveActiveAnyTrue(Lane == 1);
  }
  Out[32 + Lane] = WaveActiveBallot(Lane > 4).x;
  switch (Lane / 3) {
  case 0:
    Floats[Lane] = WaveActiveMax(Lane * 0.5);
    break;
  default:
    Floats[Lane] = WaveActiveSum(Lane * 0.5);
  }
}
// EXPECT: 0 i32 9 8*7 -3*8 3 16 3 16 3 16 3 16 1 693 1 693 1 693 1 693 224*8
// EXPECT: 1 f32 1*3 12.5*5
