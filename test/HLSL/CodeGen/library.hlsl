// RUN: %dxc -T lib_6_3 -Od %s -Fo %t.spv && spirv-val %t.spv && spirv-dis %t.spv | FileCheck %s
// RUN: %dxc -T lib_6_3 %s -Fo %t.spv && spirv-val %t.spv && spirv-dis %t.spv | FileCheck %s
// CHECK: OpEntryPoint GLCompute %first "first"
// CHECK: OpEntryPoint Fragment %second "second"
// CHECK-DAG: LinkageAttributes "_Z5fetchj" Export
// CHECK-DAG: LinkageAttributes "_Z9elsewheref" Import
// CHECK-DAG: OpDecorate %Data Binding 5
RWStructuredBuffer<float> Data : register(u5);
float elsewhere(float);

export float fetch(uint Index) { return elsewhere(Data[Index]); }
[shader("compute")][numthreads(1, 1, 1)] void first() { Data[0] = fetch(1); }
[shader("pixel")] float4 second() : SV_Target { return fetch(2); }
