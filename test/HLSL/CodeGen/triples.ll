; The entry point makes a module a shader, whatever the triple. Kernels keep their ABI.
; RUN: split-file %s %t
; RUN: llc -mtriple=spirv-unknown-vulkan %t/shader.ll -o - | FileCheck %s
; RUN: llc -mtriple=spirv64-unknown-vulkan1.3 %t/shader.ll -o - | FileCheck %s
; RUN: llc -march=spirv %t/shader.ll -o - | FileCheck %s
; RUN: llc -mtriple=spirv-unknown-vulkan1.3-compute %t/kernel.ll -o - \
; RUN:   | FileCheck %s --check-prefix=KERNEL
; RUN: not llc -mtriple=spirv-unknown-vulkan %t/mesh.ll -o - 2>&1 | FileCheck %s --check-prefix=MESH
; CHECK: OpMemoryModel Logical GLSL450
; CHECK: LocalSize 2 3 4
; KERNEL: OpMemoryModel PhysicalStorageBuffer64 Vulkan
; MESH: this is a 'mesh' shader; the stages are compute, vertex and pixel

;--- shader.ll
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="2,3,4" {
  ret void
}

;--- kernel.ll
define spir_kernel void @set(ptr addrspace(1) %out) {
  store i32 1, ptr addrspace(1) %out
  ret void
}

;--- mesh.ll
define void @main() "hlsl.shader"="mesh" {
  ret void
}
