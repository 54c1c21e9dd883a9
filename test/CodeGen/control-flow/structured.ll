; RUN: %check-spirv %s --spirv-structurize --spirv-emit-op-names | FileCheck %s

declare void @work()
declare void @_Z7barrierj(i32)

; CHECK-LABEL: %diamond = OpFunction
; CHECK: OpSelectionMerge %join None
; CHECK-NEXT: OpBranchConditional %{{[a-z_0-9]+}} %then %else
define i32 @diamond(i1 %c) {
  br i1 %c, label %then, label %else
then:
  br label %join
else:
  br label %join
join:
  %result = phi i32 [ 1, %then ], [ 2, %else ]
  ret i32 %result
}

; Break, continue and return need no label.
; CHECK-LABEL: %plain_loop = OpFunction
; CHECK-NOT: %label
; CHECK: OpLoopMerge %after %latch DontUnroll
; CHECK-NOT: %label
; CHECK: OpBranchConditional %skips %latch
; CHECK-NOT: %label
; CHECK: %found = OpLabel
; CHECK-NOT: %label
; CHECK: %latch = OpLabel
; CHECK-NOT: %label
; CHECK: OpFunctionEnd
define void @plain_loop(i1 %odd, i1 %skips, i1 %breaks, i1 %returns, i1 %goes) {
  br label %head
head:
  br i1 %odd, label %check, label %rest
check:
  br i1 %skips, label %latch, label %rest
rest:
  br i1 %breaks, label %found, label %more
found:
  call void @work()
  br label %after
more:
  br i1 %returns, label %end, label %latch
latch:
  br i1 %goes, label %head, label %after, !llvm.loop !0
after:
  call void @work()
  br label %end
end:
  ret void
}

; The barrier is in a callee. Its block must not join the loop, as %found did.
; CHECK-LABEL: %barrier_on_exit = OpFunction
; CHECK: OpLoopMerge [[MERGE:%[a-z_0-9]+]]
; CHECK-NOT: OpFunctionCall
; CHECK: [[MERGE]] = OpLabel
; CHECK: OpFunctionCall %void %waits
define void @barrier_on_exit(i1 %c, i1 %d) {
  br label %top
top:
  br i1 %c, label %exit, label %bottom
exit:
  call void @waits()
  br label %out
bottom:
  br i1 %d, label %top, label %out
out:
  ret void
}

define void @waits() {
  call void @_Z7barrierj(i32 1)
  ret void
}

; CHECK-LABEL: %irreducible = OpFunction
; CHECK: OpLoopMerge
; CHECK: OpSwitch
; CHECK-COUNT-1: OpControlBarrier
; CHECK-NOT: OpControlBarrier
; CHECK: OpFunctionEnd
define void @irreducible(i1 %c, i1 %d) {
  br i1 %c, label %one, label %two
one:
  call void @_Z7barrierj(i32 1)
  br label %two
two:
  br i1 %d, label %one, label %done
done:
  ret void
}

; CHECK-LABEL: %endless = OpFunction
; CHECK: OpLoopMerge [[NEVER:%[a-z_0-9]+]]
; CHECK: [[NEVER]] = OpLabel
; CHECK-NEXT: OpUnreachable
define void @endless() {
  br label %spin
spin:
  call void @work()
  br label %spin
}

; CHECK-LABEL: %wide_switch = OpFunction
; CHECK: [[INDEX:%[0-9]+]] = OpSelect %uint %{{[0-9]+}} %uint_1
; CHECK: OpSelectionMerge
; CHECK-NEXT: OpSwitch [[INDEX]] %other 0 %first 1 %second
define i32 @wide_switch(i64 %x) {
  switch i64 %x, label %other [ i64 4294967296, label %first
                                i64 7, label %second ]
first:
  call void @work()
  ret i32 1
second:
  call void @work()
  ret i32 2
other:
  call void @work()
  ret i32 3
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
