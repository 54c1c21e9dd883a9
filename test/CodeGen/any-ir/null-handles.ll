; Only events, queues and reservations have a null value.
; RUN: %check-spirv %s | FileCheck %s

; CHECK-DAG: OpConstantNull %Event
define target("spirv.Event") @event() {
  ret target("spirv.Event") zeroinitializer
}

; CHECK-DAG: OpUndef
define target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) @image() {
  call void @llvm.trap()
  unreachable
}
