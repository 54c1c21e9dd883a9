; Each function gets the expansions that it needs, whatever the one before it held.
; RUN: llc -mtriple=spirv64 -stop-after=expand-ir-insts %s -o - | FileCheck %s

; CHECK-LABEL: define i32 @plain
; CHECK-NEXT: udiv i32
define i32 @plain(i32 %x, i32 %y) {
  %r = udiv i32 %x, %y
  ret i32 %r
}

; CHECK-LABEL: define float @wide_operand
; CHECK-NOT: uitofp i128
define float @wide_operand(i128 %x) {
  %r = uitofp i128 %x to float
  ret float %r
}

; CHECK-LABEL: define i1 @bfloat_operands
; CHECK: fcmp olt float
define i1 @bfloat_operands(bfloat %x, bfloat %y) {
  %r = fcmp olt bfloat %x, %y
  ret i1 %r
}

; The wide division comes from the intrinsic.
; CHECK-LABEL: define i64 @made_wide
; CHECK-NOT: udiv i128
; CHECK: ret i64
define i64 @made_wide(i64 %x, i64 %y) {
  %r = call i64 @llvm.udiv.fix.i64(i64 %x, i64 %y, i32 8)
  ret i64 %r
}
