; RUN: %refuse
; ERROR: llc: error: {{.*}}scalable-vector.ll:1:1: in function 'f': SPIR-V has no type <vscale x 2 x i32>

define void @f(ptr %p) {
  %x = load <vscale x 2 x i32>, ptr %p
  ret void
}
