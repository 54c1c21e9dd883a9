// RUN: %dxc -T cs_6_0 %s -Fo %t.spv
// RUN: spirv-val --target-env vulkan1.3 %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=OpCapability \
// RUN:   --implicit-check-not=OpExtension --implicit-check-not=NoContraction \
// RUN:   --implicit-check-not=OpConstantNull
// The optimiser makes 64-bit indices and 8-bit arithmetic here, and Clang allows every extension.
// CHECK: OpCapability Shader
// CHECK: OpMemoryModel Logical GLSL450
// CHECK: OpExecutionMode %main LocalSize 64 2 1
// CHECK: OpSource HLSL
// CHECK-DAG: OpDecorate %In NonWritable
struct Pair {
  float a, b;
};
StructuredBuffer<Pair> In;
RWStructuredBuffer<Pair> Out;
groupshared float Table[256];

[numthreads(64, 2, 1)] void main(uint3 Id : SV_DispatchThreadID) {
  Out[Id.x] = In[Id.x];
  for (int I = 0; I < int(Id.y); ++I)
    Table[I] = Table[((Id.x & 255) + I) % 7] * In[I].a + 1;
  Out[Id.y].b = Table[Id.z];
}
