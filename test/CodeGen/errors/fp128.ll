; RUN: %refuse
; ERROR: llc: error: {{.*}}fp128.ll:2:1: in function 'f': SPIR-V has no type fp128

define void @f(ptr %p) {
  %x = load double, ptr %p
  %y = fpext double %x to fp128
  ret void
}
