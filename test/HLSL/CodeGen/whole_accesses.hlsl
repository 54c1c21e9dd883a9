// RUN: %dxc -T cs_6_0 %s -Fo %t.spv
// RUN: spirv-val --target-env vulkan1.3 %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s
// Clang claims no alignment for the members of a struct. A float4 is still one load and one store.
// CHECK: OpLabel
// CHECK: OpLoad %v3uint
// CHECK-NEXT: OpCompositeExtract
// CHECK-NOT: OpLoad
// CHECK: OpLoad %v4uint
// CHECK-NOT: OpLoad
// CHECK: OpStore
// CHECK-NEXT: OpReturn
struct Particle {
  float4 position, velocity;
};
RWStructuredBuffer<Particle> All;

[numthreads(64, 1, 1)] void main(uint3 Id : SV_DispatchThreadID) {
  All[Id.x].position = All[Id.x].velocity * 2;
}
