; These cannot be emulated, so the error names the flag.
; RUN: split-file %s %t
; DEFINE: %{name} =
; DEFINE: %{check} = not llc %t/%{name}.ll -o - 2>&1 | FileCheck %s -DNAME=%{name} && \
; DEFINE:   %check-spirv %t/%{name}.ll --spirv-ext=+%{name} | FileCheck %s -DNAME=%{name} --check-prefix=USED
; REDEFINE: %{name} = SPV_INTEL_function_pointers
; RUN: %{check}
; REDEFINE: %{name} = SPV_INTEL_variable_length_array
; RUN: %{check}
; REDEFINE: %{name} = SPV_INTEL_subgroups
; RUN: %{check}
; REDEFINE: %{name} = SPV_KHR_uniform_group_instructions
; RUN: %{check}
; REDEFINE: %{name} = SPV_KHR_float_controls
; RUN: %{check}

; CHECK: error: {{.*}} in function 'f': {{.*}}--spirv-ext=+[[NAME]]
; USED: OpExtension "[[NAME]]"

;--- SPV_INTEL_function_pointers.ll
define void @f(ptr %callee) {
  call void %callee(ptr @f)
  ret void
}

;--- SPV_INTEL_variable_length_array.ll
define void @f(i32 %n) {
  %array = alloca i32, i32 %n
  store volatile i32 0, ptr %array
  ret void
}

;--- SPV_INTEL_subgroups.ll
declare i32 @_Z26intel_sub_group_block_readPU3AS1Kj(ptr addrspace(1))
declare i32 @_Z28intel_sub_group_shuffle_downjjj(i32, i32, i32)
define i32 @f(ptr addrspace(1) %p) {
  %x = call i32 @_Z26intel_sub_group_block_readPU3AS1Kj(ptr addrspace(1) %p)
  %y = call i32 @_Z28intel_sub_group_shuffle_downjjj(i32 %x, i32 %x, i32 1)
  ret i32 %y
}

;--- SPV_KHR_uniform_group_instructions.ll
declare i32 @_Z21work_group_reduce_muli(i32)
define i32 @f(i32 %x) {
  %y = call i32 @_Z21work_group_reduce_muli(i32 %x)
  ret i32 %y
}

;--- SPV_KHR_float_controls.ll
target triple = "spirv64v1.3"
define spir_kernel void @f() {
  ret void
}
!spirv.ExecutionMode = !{!0}
!0 = !{ptr @f, i32 4459, i32 32}
