// RUN: %dxc -T cs_6_0 -Zi -Od %s -Fo %t.spv
// RUN: spirv-val --target-env vulkan1.3 %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s
// CHECK: OpString "{{.*}}debug_info.hlsl"
// CHECK: DebugLine
cbuffer Constants { float Scale; }
RWBuffer<float> Out;
[numthreads(8, 1, 1)] void main(uint Id : SV_GroupIndex) { Out[Id] *= Scale; }
