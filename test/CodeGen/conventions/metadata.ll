; RUN: %check-spirv %s | FileCheck %s
; RUN: sed 's/i32 39, i32 1/i32 39, i32 9/' %s | not llc 2>&1 | FileCheck %s --check-prefix=BAD
; BAD: error: {{.*}} in function 'k': malformed spirv.Decorations metadata

; CHECK: OpExecutionMode %k LocalSize 8 4 2
; CHECK-NOT: LocalSize
; CHECK-DAG: OpDecorate %counter UserSemantic "hits"
; CHECK-DAG: OpDecorate %counter Alignment 16
; CHECK-DAG: OpDecorate %p Volatile
; CHECK-DAG: OpDecorate [[ROUNDED:%[0-9]+]] FPRoundingMode RTZ
; CHECK-DAG: OpDecorate [[FIRST:%[0-9]+]] SpecId 1
; CHECK-DAG: OpDecorate [[SECOND:%[0-9]+]] SpecId 2
; CHECK-DAG: [[FIRST]] = OpSpecConstant %uint 7
; CHECK-DAG: [[SECOND]] = OpSpecConstant %uint 7
; CHECK: OpIAdd %uint [[FIRST]] [[SECOND]]
; CHECK: [[ROUNDED]] = OpConvertSToF

@counter = addrspace(1) global i32 0, align 8, !spirv.Decorations !1

declare i32 @__spirv_SpecConstant(i32, i32)

define spir_kernel void @k(ptr addrspace(1) %p) !spirv.ParameterDecorations !2 !reqd_work_group_size !4 {
  %first = call i32 @__spirv_SpecConstant(i32 1, i32 7)
  %second = call i32 @__spirv_SpecConstant(i32 2, i32 7)
  %sum = add i32 %first, %second
  %real = sitofp i32 %sum to float, !spirv.Decorations !3
  store float %real, ptr addrspace(1) %p
  ret void
}

!spirv.ExecutionMode = !{!0}
!0 = !{ptr @k, i32 17, i32 8, i32 4, i32 2}
!1 = !{!{i32 5635, !"hits"}, !{i32 44, i32 16}}
!2 = !{!{!{i32 21}}}
!3 = !{!{i32 39, i32 1}}
!4 = !{i32 1, i32 1, i32 1}
