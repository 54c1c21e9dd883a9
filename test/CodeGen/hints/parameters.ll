; A kernel's parameter keeps what the driver cannot know from its type.
; RUN: %check-spirv %s | FileCheck %s --implicit-check-not=Alignment

; CHECK-DAG: OpDecorate %source FuncParamAttr NoAlias
; CHECK-DAG: OpDecorate %source FuncParamAttr NoWrite
; CHECK-DAG: OpDecorate %source Alignment 64
define spir_kernel void @copy(ptr addrspace(1) noalias readonly align 64 %source, ptr addrspace(1) align 4 %target) {
  %x = load float, ptr addrspace(1) %source
  store float %x, ptr addrspace(1) %target
  ret void
}
