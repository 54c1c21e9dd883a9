; RUN: %check-spirv %s -mtriple=spirv64v1.6 | FileCheck %s

; CHECK-LABEL: %joined = OpFunction
; CHECK: [[BOTH:%[0-9]+]] = OpLogicalAnd %bool %a %b
; CHECK-NEXT: OpBranchConditional [[BOTH]]
; CHECK-NOT: OpBranchConditional
define i32 @joined(i1 %a, i1 %b) {
  %both = and i1 %a, %b
  br i1 %both, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 0
}

; CHECK-LABEL: %one_target = OpFunction
; CHECK-NOT: OpBranchConditional
define i32 @one_target(i1 %c) {
entry:
  br i1 %c, label %next, label %next
next:
  %x = phi i32 [ 1, %entry ], [ 1, %entry ]
  ret i32 %x
}
