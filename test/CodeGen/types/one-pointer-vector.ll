; A vector of one pointer becomes a pointer, but has none of a pointer's attributes.
; RUN: %check-spirv %s | FileCheck %s

target triple = "spirv64"

; CHECK: [[POINTER:%.+]] = OpTypePointer CrossWorkgroup
; CHECK: OpFunctionParameter [[POINTER]]
define <1 x ptr addrspace(1)> @pass(<1 x ptr addrspace(1)> %pointers) {
  ret <1 x ptr addrspace(1)> %pointers
}
