; A global pointer that is cast to address space 0 must not become a private one.
; RUN: %check-spirv %s | FileCheck %s --implicit-check-not=OpConvertUToPtr
; RUN: %python %utils/run_kernel.py %s --llc %bin/llc
; CHECK: OpPtrCastToGeneric
; EXPECT: 7 7

define internal void @set(ptr %p) noinline {
  store i32 7, ptr %p
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %own = alloca i32
  %flat = addrspacecast ptr addrspace(1) %out to ptr
  call void @set(ptr %own)
  call void @set(ptr %flat)
  %copy = load i32, ptr %own
  %second = getelementptr i32, ptr %flat, i32 1
  store i32 %copy, ptr %second
  ret void
}
