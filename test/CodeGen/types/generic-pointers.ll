; A pointer becomes generic only where a use needs that.
; RUN: %check-spirv %s | FileCheck %s

declare void @take(ptr addrspace(4))

; CHECK-LABEL: %accessed = OpFunction
; CHECK-NOT: Generic
; CHECK: OpStore %p %uint_1
; CHECK-NOT: Generic
; CHECK: OpFunctionEnd
define internal void @accessed(ptr addrspace(3) %p) {
  %generic = addrspacecast ptr addrspace(3) %p to ptr addrspace(4)
  store i32 1, ptr addrspace(4) %generic
  ret void
}

; CHECK-LABEL: %passed = OpFunction
; CHECK: OpPtrCastToGeneric %_ptr_Generic_uchar %q
define internal void @passed(ptr addrspace(3) %q) {
  %generic = addrspacecast ptr addrspace(3) %q to ptr addrspace(4)
  call void @take(ptr addrspace(4) %generic)
  ret void
}

; CHECK-LABEL: %narrowed = OpFunction
; CHECK: OpGenericCastToPtr %_ptr_CrossWorkgroup_uint %r
define internal void @narrowed(ptr addrspace(4) %r) {
  %global = addrspacecast ptr addrspace(4) %r to ptr addrspace(1)
  store i32 1, ptr addrspace(1) %global
  ret void
}
