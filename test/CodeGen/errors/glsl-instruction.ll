; RUN: %refuse
; ERROR: llc: error: {{.*}}glsl-instruction.ll:1:1: in function 'f': only Vulkan has the instructions of GLSL.std.450

declare float @__spirv_glsl_Sin(float)

define float @f(float %x) {
  %y = call float @__spirv_glsl_Sin(float %x)
  ret float %y
}
