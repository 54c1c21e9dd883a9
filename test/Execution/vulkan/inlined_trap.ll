; A trap returns from its function, so what follows the call is reached, also once it is inlined.
; RUN: %check-spirv %s -mtriple=spirv32-unknown-vulkan1.1 \
; RUN:   | FileCheck %s --implicit-check-not=OpUnreachable --implicit-check-not=OpFunctionCall
; RUN: %python %utils/run_kernel.py %s --driver portable
; CHECK: OpStore
; EXPECT: 7

define spir_func void @fail(ptr addrspace(1) %p) noinline noreturn {
  store i32 7, ptr addrspace(1) %p
  call void @llvm.trap()
  unreachable
}
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i32, ptr addrspace(1) %in
  %c = icmp eq i32 %x, 1
  br i1 %c, label %bad, label %good
bad:
  call spir_func void @fail(ptr addrspace(1) %out)
  unreachable
good:
  store i32 3, ptr addrspace(1) %out
  ret void
}
