; RUN: %refuse
; ERROR: llc: error: {{.*}}variable-length-array.ll:1:1: in function 'f': a variable-length array needs --spirv-ext=+SPV_INTEL_variable_length_array

define void @f(i32 %n) {
  %a = alloca i8, i32 %n
  ret void
}
