; RUN: %refuse
; ERROR: llc: error: {{.*}}in function 'k': a required work-group size cannot be 0

define spir_kernel void @k() !reqd_work_group_size !0 {
  ret void
}

!0 = !{i32 8, i32 0, i32 1}
