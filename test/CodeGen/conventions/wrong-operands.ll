; RUN: not llc %s -o - 2>&1 | FileCheck %s
; CHECK: error: {{.*}} in function 'f': the call of '__spirv_Dot{{.*}}' does not fit the operands of OpDot

declare float @__spirv_Dot(<2 x float>)

define float @f(<2 x float> %x) {
  %y = call float @__spirv_Dot(<2 x float> %x)
  ret float %y
}
