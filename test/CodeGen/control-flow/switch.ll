; RUN: %check-spirv %s | FileCheck %s

; CHECK-LABEL: %wide = OpFunction
; CHECK: OpSwitch %x [[OTHER:%[0-9]+]] 4294967296 [[FIRST:%[0-9]+]] 7 [[FIRST]] 8 [[SECOND:%[0-9]+]]
; CHECK-DAG: [[OTHER]] = OpLabel
; CHECK-DAG: OpUnreachable
define i32 @wide(i64 %x) {
  switch i64 %x, label %other [ i64 4294967296, label %first
                                i64 7, label %first
                                i64 8, label %second ]
first:
  ret i32 1
second:
  ret i32 2
other:
  unreachable
}
