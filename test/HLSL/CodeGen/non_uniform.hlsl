// RUN: %dxc -T cs_6_0 %s -Fo %t.spv
// RUN: spirv-val --target-env vulkan1.3 %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=NonUniform
// Only the array that needs it asks for indices that differ between threads.
// CHECK-DAG: OpCapability StorageBufferArrayNonUniformIndexing
// CHECK-DAG: OpCapability UniformTexelBufferArrayDynamicIndexing
// CHECK: OpDecorate [[POINTER:%[0-9]+]] NonUniform
// CHECK: [[POINTER]] = OpAccessChain {{.*}} %Out
Buffer<float> In[4];
RWStructuredBuffer<float> Out[4];

[numthreads(4, 1, 1)] void main(uint Id : SV_GroupIndex, uint3 Group : SV_GroupID) {
  Out[NonUniformResourceIndex(Id)][0] = In[Group.x][0];
}
