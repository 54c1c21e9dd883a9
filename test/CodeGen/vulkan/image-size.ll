; A kernel need not name a level to measure an image, but a shader must if it has any.
; RUN: %check-spirv %s -mtriple=spirv64-unknown-vulkan1.3 | FileCheck %s
; CHECK: OpImageQuerySizeLod %v2uint {{%[0-9]+}} %uint_0

declare <2 x i32> @__spirv_ImageQuerySize(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0))

define spir_kernel void @k(ptr addrspace(1) %out, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image) {
  %size = call <2 x i32> @__spirv_ImageQuerySize(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image)
  store <2 x i32> %size, ptr addrspace(1) %out
  ret void
}
