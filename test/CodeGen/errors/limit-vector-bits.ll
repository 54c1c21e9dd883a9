; RUN: %refuse
; ERROR: llc: error: {{.*}}in function 'f': the type <4096 x i65> is larger than the limit of 262144 bits

define void @f(<4096 x i64> %fits, <4096 x i65> %x) {
  ret void
}
