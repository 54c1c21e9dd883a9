; RUN: %refuse
; ERROR: llc: error: {{.*}}in function 'f': an aggregate value has more than the limit of 16384 scalars; keep it in memory

define void @f([1000000000 x [1000000000 x i8]] %x) {
  ret void
}
