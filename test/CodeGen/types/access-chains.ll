; Byte offsets become typed access chains wherever a layout explains them.
; RUN: %check-spirv %s | FileCheck %s --implicit-check-not="= OpBitcast"

%item = type { i32, [4 x float], i64 }

; CHECK-LABEL: %member = OpFunction
; CHECK: OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_float %items %i %uint_1 %j
define internal float @member(ptr addrspace(1) %items, i64 %i, i64 %j) {
  %p = getelementptr inbounds %item, ptr addrspace(1) %items, i64 %i, i32 1, i64 %j
  %x = load float, ptr addrspace(1) %p
  ret float %x
}

; CHECK-LABEL: %bytes = OpFunction
; CHECK: OpInBoundsAccessChain %_ptr_Function_float %{{[0-9]+}} %uint_1 %uint_2
define internal void @bytes(float %x) {
  %object = alloca %item
  %p = getelementptr inbounds i8, ptr %object, i64 12
  store float %x, ptr %p
  ret void
}

; CHECK-LABEL: %first_member = OpFunction
; CHECK: OpInBoundsAccessChain %_ptr_Function_uint %{{[0-9]+}} %uint_0
define internal void @first_member() {
  %object = alloca %item
  store i32 7, ptr %object
  ret void
}

; A step that may leave the object promises nothing.
; CHECK-LABEL: %backwards = OpFunction
; CHECK: OpPtrAccessChain %_ptr_CrossWorkgroup_float %end %ulong_18446744073709551615
define internal float @backwards(ptr addrspace(1) %end) {
  %p = getelementptr i8, ptr addrspace(1) %end, i64 -4
  %x = load float, ptr addrspace(1) %p
  ret float %x
}

; One cast of a byte pointer serves all the accesses at one type.
; CHECK-LABEL: %exported = OpFunction
; CHECK: [[FLOATS:%[0-9]+]] = OpBitcast %_ptr_CrossWorkgroup_float %raw
; CHECK: OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_float [[FLOATS]] %uint_1
; CHECK: OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_float [[FLOATS]] %uint_5
define float @exported(ptr addrspace(1) %raw) {
  %p = getelementptr inbounds i8, ptr addrspace(1) %raw, i64 4
  %q = getelementptr inbounds i8, ptr addrspace(1) %raw, i64 20
  %x = load float, ptr addrspace(1) %p
  %y = load float, ptr addrspace(1) %q
  %sum = fadd float %x, %y
  ret float %sum
}
