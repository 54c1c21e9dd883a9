; An entry point cannot be called, so callers share its body with it.
; LLVM's own llc refuses such a call when it reads the file.
; UNSUPPORTED: fork
; RUN: %check-spirv %s | FileCheck %s

; CHECK: OpEntryPoint Kernel %inner "inner"
; CHECK: OpEntryPoint Kernel %outer "outer"
; CHECK: %inner = OpFunction
; CHECK: OpFunctionCall %void %inner_body
; CHECK: %outer = OpFunction
; CHECK: OpFunctionCall %void %inner_body

define spir_kernel void @inner(ptr addrspace(1) %p) {
  store i32 1, ptr addrspace(1) %p
  ret void
}

define spir_kernel void @outer(ptr addrspace(1) %p) {
  call spir_kernel void @inner(ptr addrspace(1) %p)
  ret void
}
