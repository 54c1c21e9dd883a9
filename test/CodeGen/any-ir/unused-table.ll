; A table that nothing reads does not need function pointers.
; RUN: %check-spirv %s | FileCheck %s --implicit-check-not=OpVariable

; CHECK: %method = OpFunction
@table = internal addrspace(1) constant [1 x ptr] [ptr @method]

define void @method() {
  ret void
}
