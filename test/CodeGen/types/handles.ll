; Handles look like integers in machine IR, and still keep their types.
; RUN: %check-spirv %s | FileCheck %s --implicit-check-not="= OpBitcast"

; CHECK: [[EVENT:%[0-9A-Za-z_]+]] = OpTypeEvent
; CHECK: [[NULL:%[0-9]+]] = OpConstantNull [[EVENT]]
; CHECK: OpPhi [[EVENT]]
; CHECK: OpStore

define internal void @choose(i1 %c, target("spirv.Event") %given, ptr %out) {
  %event = select i1 %c, target("spirv.Event") %given, target("spirv.Event") zeroinitializer
  store target("spirv.Event") %event, ptr %out
  ret void
}
