; RUN: %refuse
; ERROR: llc: error: {{.*}}function-address.ll:1:1: in function 'f': taking the address of 'g' needs --spirv-ext=+SPV_INTEL_function_pointers

declare void @g()

define void @f(ptr %slot) {
  store ptr @g, ptr %slot
  ret void
}
