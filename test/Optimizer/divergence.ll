; RUN: opt -passes='print<uniformity>' -disable-output %s 2>&1 | FileCheck %s
; RUN: opt -passes=jump-threading -S %s | FileCheck %s --check-prefix=THREADING

target triple = "spirv64"

declare i64 @_Z13get_global_idj(i32) memory(none)
declare void @work()

; CHECK-LABEL: function 'kernel'
; CHECK-NOT: DIVERGENT: {{.*}}%size =
; CHECK: DIVERGENT: %id =
; CHECK: DIVERGENT: %inside =
define spir_kernel void @kernel(i64 %n) {
  %size = add i64 %n, 1
  %id = call i64 @_Z13get_global_idj(i32 0)
  %inside = icmp ult i64 %id, %size
  ret void
}

; CHECK-LABEL: function 'callee'
; CHECK: DIVERGENT: i1 %c
; THREADING: %again = phi i1 [ true
define void @callee(i1 %c, i1 %d) {
  br i1 %c, label %then, label %join
then:
  call void @work()
  br label %join
join:
  %again = phi i1 [ true, %then ], [ %d, %0 ]
  br i1 %again, label %more, label %end
more:
  call void @work()
  br label %end
end:
  ret void
}
