// -Fo and -Fc together write the same module in both forms, also over earlier files.
// The fork's driver would assemble the text, and the target has no assembler.
// UNSUPPORTED: fork
// RUN: %dxc -T cs_6_0 %s -Fo %t.spv -Fc %t.txt
// RUN: %dxc -T cs_6_0 %s -Fo %t.spv -Fc %t.txt
// RUN: spirv-val --target-env vulkan1.3 %t.spv && FileCheck %s < %t.txt
// RUN: spirv-as --preserve-numeric-ids %t.txt -o %t.again && cmp --ignore-initial=20 %t.spv %t.again
// CHECK: OpExecutionMode {{.*}} LocalSize 8 1 1

RWStructuredBuffer<float> Data;
[numthreads(8, 1, 1)] void main(uint3 Id : SV_DispatchThreadID) { Data[Id.x] *= 2; }
