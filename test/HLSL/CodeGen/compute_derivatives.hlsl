// RUN: %dxc -T cs_6_6 %s -Fo %t.spv
// RUN: spirv-val --target-env vulkan1.3 %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s
// CHECK: OpExecutionMode %main DerivativeGroupQuadsKHR
RWStructuredBuffer<float> Out;
[numthreads(4, 2, 1)] void main(uint Id : SV_GroupIndex) { Out[Id] = ddy_fine(Out[Id]); }
