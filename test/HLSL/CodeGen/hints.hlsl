// RUN: %dxc -T cs_6_0 -Od %s -Fo %t.spv
// RUN: spirv-val --target-env vulkan1.3 %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s
// CHECK: OpSelectionMerge {{.*}} DontFlatten
// CHECK: OpSelectionMerge {{.*}} Flatten
// CHECK: OpLoopMerge {{.*}} DontUnroll
// CHECK: OpLoopMerge {{.*}} Unroll
// CHECK: OpSelectionMerge {{.*}} DontFlatten
// CHECK-NEXT: OpSwitch
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)] void main(uint Id : SV_GroupIndex) {
  [branch] if (Id > 1) Out[0] = 1;
  [flatten] if (Id > 2) Out[1] = 1;
  [loop] for (uint I = 0; I < Id; ++I) Out[I] += 1;
  [unroll] for (uint J = 0; J < 4; ++J) Out[J] += 2;
  [branch] switch (Id) {
  case 1: Out[2] = 1; break;
  case 5: Out[3] = 1; break;
  }
}
