; RUN: %refuse
; ERROR: llc: error: {{.*}}in function 'f': the type <4097 x i8> is longer than the limit of 4096 lanes

define void @f(<4096 x i8> %fits, <4097 x i8> %x) {
  ret void
}
