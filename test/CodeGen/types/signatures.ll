; A signature that another module can see holds only what that module knows too.
; RUN: %check-spirv %s | FileCheck %s

%big = type { [4 x i32] }

; CHECK-DAG: OpDecorate %copy FuncParamAttr ByVal
; CHECK-DAG: OpDecorate %small FuncParamAttr Sext
; CHECK-DAG: OpDecorate %unique FuncParamAttr NoAlias

; CHECK: %plain = OpFunctionParameter %_ptr_CrossWorkgroup_uchar
define void @by_nothing(ptr addrspace(1) %plain) {
  store float 1.0, ptr addrspace(1) %plain
  ret void
}

; CHECK: %mangled = OpFunctionParameter %_ptr_CrossWorkgroup_v4float
define void @_Z7by_namePU3AS1Dv4_f(ptr addrspace(1) %mangled) {
  ret void
}

; CHECK: %copy = OpFunctionParameter %_ptr_Function_big
define void @by_attribute(ptr byval(%big) %copy, i8 signext %small) {
  ret void
}

; CHECK: %used = OpFunctionParameter %_ptr_CrossWorkgroup_float
define internal void @by_use(ptr addrspace(1) %used) {
  store float 1.0, ptr addrspace(1) %used
  ret void
}

; CHECK: %unique = OpFunctionParameter %_ptr_CrossWorkgroup_v2ushort
define spir_kernel void @by_metadata(ptr addrspace(1) noalias %unique) !kernel_arg_base_type !0 {
  ret void
}

!0 = !{!"ushort __attribute__((ext_vector_type(2)))*"}
