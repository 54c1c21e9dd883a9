; RUN: not llc -mtriple=spirv64-unknown-vulkan1.3 %s -o %t.s 2>&1 | FileCheck %s
; CHECK: in function 'f': on Vulkan, a byval parameter must point to private memory

define internal void @f(ptr addrspace(1) byval(i32) %copy) {
  store i32 1, ptr addrspace(1) %copy
  ret void
}

define spir_kernel void @k(ptr addrspace(1) %p) {
  call void @f(ptr addrspace(1) byval(i32) %p)
  ret void
}
