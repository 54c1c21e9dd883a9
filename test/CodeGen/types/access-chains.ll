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

; CHECK-LABEL: %narrow = OpFunction
; CHECK-NOT: Convert
; CHECK: OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_float %rows %row %column
define internal float @narrow(ptr addrspace(1) %rows, i32 %row, i32 %column) {
  %i = sext i32 %row to i64
  %j = zext nneg i32 %column to i64
  %p = getelementptr inbounds [8 x float], ptr addrspace(1) %rows, i64 %i, i64 %j
  %x = load float, ptr addrspace(1) %p
  ret float %x
}

; This is what the optimiser makes of values[(int)get_global_id(0)].
; CHECK-LABEL: %merged = OpFunction
; CHECK: [[INDEX:%[0-9]+]] = OpShiftRightArithmetic %ulong %{{[0-9]+}} %ulong_2{{$}}
; CHECK: OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_float %values [[INDEX]]
define internal float @merged(ptr addrspace(1) %values, i64 %id) {
  %raised = shl i64 %id, 32
  %offset = ashr exact i64 %raised, 30
  %p = getelementptr inbounds i8, ptr addrspace(1) %values, i64 %offset
  %x = load float, ptr addrspace(1) %p
  ret float %x
}

; CHECK-LABEL: %huge = OpFunction
; CHECK: OpInBoundsPtrAccessChain %{{.*}} %blocks %block %uint_0 %uint_0 %uint_0
define internal i32 @huge(ptr addrspace(1) %blocks, i64 %block) {
  %p = getelementptr inbounds [1073741824 x i32], ptr addrspace(1) %blocks, i64 %block
  %x = load i32, ptr addrspace(1) %p
  ret i32 %x
}

; The body of an exported function sees the pointer at the type that it uses.
; CHECK-LABEL: %exported_items = OpFunction
; CHECK: [[ITEMS:%[0-9]+]] = OpBitcast %_ptr_CrossWorkgroup_item %bytes_of_items
; CHECK: OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_float [[ITEMS]] %n %uint_1 %uint_2
; CHECK: OpFunctionCall %float %exported %bytes_of_items
define void @exported_items(ptr addrspace(1) %bytes_of_items, i64 %n) {
  %p = getelementptr inbounds %item, ptr addrspace(1) %bytes_of_items, i64 %n, i32 1, i64 2
  %x = call float @exported(ptr addrspace(1) %bytes_of_items)
  store float %x, ptr addrspace(1) %p
  ret void
}
