// RUN: %dxc -T ps_6_0 %s -Fo %t.spv
// RUN: spirv-val --target-env vulkan1.3 %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s
// The optimiser must not move a derivative into the branch that uses it.
// CHECK: OpDPdx
// CHECK: OpBranchConditional
RWStructuredBuffer<float> Out;

float4 main(float4 Position : SV_Position, float Value : VALUE) : SV_Target {
  float Slope = ddx(Value);
  if (Position.x > 5)
    Out[0] = Slope;
  return 0;
}
