; RUN: not llc -mtriple=spirv64-unknown-vulkan1.3 %s -o %t.s 2>&1 | FileCheck %s
; CHECK: on Vulkan, the host needs specialisation constant 0 to launch the kernels; choose a higher ID
; RUN: sed 's/i32 0, i32 7/i32 1000, i32 7/' %s | llc -mtriple=spirv64-unknown-vulkan1.3 | grep 'SpecId 1000'

declare i32 @_Z20__spirv_SpecConstantii(i32, i32)

define spir_kernel void @k(ptr addrspace(1) %out) {
  %x = call i32 @_Z20__spirv_SpecConstantii(i32 0, i32 7)
  store i32 %x, ptr addrspace(1) %out
  ret void
}
