; Call lowering keeps the signature, splits aggregates, and types what it defines.
; RUN: llc -stop-after=irtranslator -verify-machineinstrs %s -o - | FileCheck %s

; CHECK-LABEL: name: caller
; CHECK:       types:
; CHECK-DAG:   type: 'float addrspace(1)*'
; CHECK-DAG:   type: '{ i32, float }'
; CHECK:       [[P:%[0-9]+]]:id(p1) = OpFunctionParameter
; CHECK:       [[X:%[0-9]+]]:_(s32) = G_LOAD [[P]]
; CHECK:       [[PAIR:%[0-9]+]]:id = OpFunctionCall @callee, [[X]]
; CHECK:       OpCompositeExtract [[PAIR]], 0
; CHECK:       OpCompositeExtract [[PAIR]], 1
; CHECK:       TYPED_USE
; CHECK:       OpExtInst &OpenCL.std, 57
; CHECK:       OpReturnValue

declare { i32, float } @callee(float)
declare float @_Z3sinf(float)

define internal float @caller(ptr addrspace(1) %p) {
  %x = load float, ptr addrspace(1) %p
  %pair = call { i32, float } @callee(float %x)
  %y = extractvalue { i32, float } %pair, 1
  %sine = call float @_Z3sinf(float %y)
  ret float %sine
}
