; RUN: %refuse
; ERROR: llc: error: {{.*}}indirect-call.ll:2:1: in function 'f': SPIR-V has no calls through a pointer

define void @f(ptr %slot) {
  %callee = load ptr, ptr %slot
  call void %callee()
  ret void
}
