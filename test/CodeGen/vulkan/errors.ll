; What is valid in a kernel, or in no module, is refused and not turned into something else.
; RUN: split-file %s %t
; DEFINE: %{refuse} = not llc -mtriple=spirv64-unknown-vulkan1.3 -o /dev/null

; RUN: %{refuse} %t/barrier.ll 2>&1 | FileCheck %s --check-prefix=BARRIER
; BARRIER: error: {{.*}} OpControlBarrier is not available on Vulkan at this scope
;--- barrier.ll
declare void @__spirv_ControlBarrier(i32, i32, i32)
define spir_kernel void @k(i32 %scope) {
  call void @__spirv_ControlBarrier(i32 %scope, i32 2, i32 272)
  ret void
}

; RUN: %{refuse} %t/clustered.ll 2>&1 | FileCheck %s --check-prefix=CLUSTERED
; CLUSTERED: error: {{.*}} OpGroupNonUniformIAdd is not available on Vulkan at this scope
;--- clustered.ll
declare i32 @__spirv_GroupNonUniformIAdd(i32, i32, i32, i32)
define spir_kernel void @k(i32 %own) {
  call i32 @__spirv_GroupNonUniformIAdd(i32 2, i32 3, i32 %own, i32 4)
  ret void
}

; RUN: %{refuse} %t/mistyped.ll 2>&1 | FileCheck %s --check-prefix=MISTYPED
; MISTYPED: error: {{.*}} OpGroupFAdd is not available {{.*}} with these operands
;--- mistyped.ll
declare i32 @__spirv_GroupFAdd(i32, i32, i32)
define spir_kernel void @k(i32 %own) {
  call i32 @__spirv_GroupFAdd(i32 2, i32 0, i32 %own)
  ret void
}

; RUN: %{refuse} %t/byref.ll 2>&1 | FileCheck %s --check-prefix=BYREF
; BYREF: error: {{.*}} byval or byref must be a private or generic pointer
;--- byref.ll
define spir_kernel void @k(ptr addrspace(2) byref([8 x i32]) %values) {
  ret void
}

; RUN: %{refuse} %t/sampler.ll 2>&1 | FileCheck %s --check-prefix=SAMPLER
; SAMPLER: error: {{.*}} a sampler cannot be kept in memory or computed
;--- sampler.ll
%image = type target("spirv.Image", void, 0, 0, 0, 0, 0, 0, 0)
%sampler = type target("spirv.Sampler")
%sampled = type target("spirv.SampledImage", void, 0, 0, 0, 0, 0, 0, 0)
declare %sampler @__spirv_ConstantSampler(i32, i32, i32)
declare %sampled @__spirv_SampledImage(%image, %sampler)
declare <4 x float> @__spirv_ImageSampleExplicitLod(%sampled, float, i32, float)
define spir_kernel void @k(%image %image, i32 %mode) {
  %sampler = call %sampler @__spirv_ConstantSampler(i32 %mode, i32 0, i32 0)
  %both = call %sampled @__spirv_SampledImage(%image %image, %sampler %sampler)
  call <4 x float> @__spirv_ImageSampleExplicitLod(%sampled %both, float 0.0, i32 2, float 0.0)
  ret void
}
