// RUN: %dxc -T cs_6_0 -fspv-enable-maximal-reconvergence %s -Fo %t.spv
// RUN: spirv-val --target-env vulkan1.3 %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s
// RUN: %dxc -T cs_6_0 %s -Fo %t.spv && spirv-dis %t.spv | not grep Maximally
// CHECK: OpExecutionMode %main MaximallyReconvergesKHR
RWStructuredBuffer<uint> Out;
[numthreads(8, 1, 1)] void main(uint Id : SV_GroupIndex) { Out[Id] = WaveActiveSum(Id); }
