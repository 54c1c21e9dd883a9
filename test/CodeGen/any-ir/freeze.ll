; SPIR-V has no freeze, so what it is computed from must be defined already.
; RUN: %check-spirv %s -mtriple=spirv64 \
; RUN:   | FileCheck %s --implicit-check-not=NoSignedWrap --implicit-check-not=OpUndef

; CHECK: OpIAdd
define i32 @f(i32 %x, i1 %c) {
  %sum = add nsw i32 %x, 1
  %either = select i1 %c, i32 %sum, i32 undef
  %r = freeze i32 %either
  ret i32 %r
}
