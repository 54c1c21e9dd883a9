; A phi gets its vector from an insertion, never straight from a construction.
; RUN: %check-spirv %s | FileCheck %s
; RUN: %check-spirv %s -mcpu=gpu | FileCheck %s
; RUN: %check-spirv %s -mattr=-insert-lanes | FileCheck %s --check-prefix=OFF
; CHECK: OpPhi %v2float {{[^ ]+ [^ ]+}} [[NEXT:%[^ ]+]]
; CHECK: [[WHOLE:%[^ ]+]] = OpCompositeConstruct %v2float [[FIRST:%[^ ]+]]
; CHECK: [[NEXT]] = OpCompositeInsert %v2float [[FIRST]] [[WHOLE]] 0
; OFF: OpPhi %v2float {{[^ ]+ [^ ]+}} [[NEXT:%[^ ]+]]
; OFF: [[NEXT]] = OpCompositeConstruct

define float @fibonacci(float %limit) {
entry:
  br label %loop
loop:
  %pair = phi <2 x float> [ splat (float 1.0), %entry ], [ %next, %loop ]
  %older = extractelement <2 x float> %pair, i32 0
  %newer = extractelement <2 x float> %pair, i32 1
  %sum = fadd float %older, %newer
  %half = insertelement <2 x float> poison, float %newer, i32 0
  %next = insertelement <2 x float> %half, float %sum, i32 1
  %more = fcmp olt float %sum, %limit
  br i1 %more, label %loop, label %exit
exit:
  ret float %sum
}
