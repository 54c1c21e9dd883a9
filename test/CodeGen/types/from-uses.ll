; Where a definition leaves the type open, its uses decide, and no cast is needed.
; RUN: %check-spirv %s | FileCheck %s --implicit-check-not="= OpBitcast"

; CHECK-LABEL: %phi_of_constants = OpFunction
; CHECK: OpPhi %float
define internal float @phi_of_constants(i1 %c) {
entry:
  br i1 %c, label %other, label %join
other:
  br label %join
join:
  %x = phi float [ 1.0, %entry ], [ undef, %other ]
  %y = fmul float %x, %x
  ret float %y
}

; CHECK-LABEL: %constant_at_two_types = OpFunction
; CHECK: OpIAdd %uint %n %uint_1073741824
; CHECK: OpFAdd %float %{{[0-9]+}} %float_2
define internal float @constant_at_two_types(i32 %n) {
  %sum = add i32 %n, 1073741824
  %real = uitofp i32 %sum to float
  %two = bitcast i32 1073741824 to float
  %y = fadd float %real, %two
  ret float %y
}

; CHECK-LABEL: %pointer_in_a_slot = OpFunction
; CHECK: OpVariable %_ptr_Function__ptr_CrossWorkgroup_double Function
define internal double @pointer_in_a_slot(ptr addrspace(1) %p) {
  %slot = alloca ptr addrspace(1)
  store ptr addrspace(1) %p, ptr %slot
  %again = load ptr addrspace(1), ptr %slot
  %x = load double, ptr addrspace(1) %again
  ret double %x
}

; CHECK-LABEL: %from_integer = OpFunction
; CHECK: OpConvertUToPtr %_ptr_CrossWorkgroup_ushort %address
define internal i16 @from_integer(i64 %address) {
  %p = inttoptr i64 %address to ptr addrspace(1)
  %x = load i16, ptr addrspace(1) %p
  ret i16 %x
}
