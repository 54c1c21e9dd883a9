; An instruction that is replaced is checked like one that is emitted.
; RUN: not llc -mtriple=spirv64-unknown-vulkan1.3 %s -o /dev/null 2>&1 | FileCheck %s
; CHECK: error: {{.*}} the call of '__spirv_ocl_atan2{{.*}}' does not fit the operands of atan2

declare float @__spirv_ocl_atan2(float, double)

define spir_kernel void @test(ptr addrspace(1) %out, float %y, double %x) {
  %angle = call float @__spirv_ocl_atan2(float %y, double %x)
  store float %angle, ptr addrspace(1) %out
  ret void
}
