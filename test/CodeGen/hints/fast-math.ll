; RUN: %check-spirv %s -mtriple=spirv64v1.0 | FileCheck %s --implicit-check-not=FPFastMathMode

; CHECK: OpDecorate [[SUM:%[0-9]+]] FPFastMathMode NotNaN|NSZ{{$}}
; CHECK: OpDecorate [[RATIO:%[0-9]+]] FPFastMathMode NotNaN|NotInf|NSZ|AllowRecip|Fast
; CHECK: [[SUM]] = OpFAdd
; CHECK: [[RATIO]] = OpFDiv

define float @f(float %x) {
  %sum = fadd nnan nsz float %x, %x
  %ratio = fdiv fast float %sum, %x
  %exact = fsub float %ratio, %x
  ret float %exact
}
