; RUN: %check-spirv %s | FileCheck %s
; CHECK: OpCapability Linkage
; CHECK: OpMemoryModel Physical64 OpenCL
; CHECK-NOT: Op
