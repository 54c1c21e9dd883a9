; RUN: %refuse
; ERROR: llc: error: {{.*}}indirect-call.ll:2:1: in function 'f': a call through a pointer needs --spirv-ext=+SPV_INTEL_function_pointers

define void @f(ptr %slot) {
  %callee = load ptr, ptr %slot
  call void %callee()
  ret void
}
