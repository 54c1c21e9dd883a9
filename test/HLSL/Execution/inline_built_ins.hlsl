// RUN: %python %utils/run_shader.py %s
[[vk::ext_builtin_input(/*WorkgroupId*/ 26)]] static const uint3 Group;
[[vk::ext_builtin_input(/*NumWorkgroups*/ 24)]] static const uint3 Groups;
[[vk::ext_builtin_input(/*WorkgroupSize*/ 25)]] static const uint3 Size;
// BIND: 0 storage u32 0*3
RWStructuredBuffer<uint> Out;

// GROUPS: 3
[numthreads(1, 5, 1)] void main(uint3 Same : SV_GroupID) {
  Out[Same.x] = 100 * Groups.x + 10 * Size.y + Group.x;
}
// EXPECT: 0 u32 350 351 352
