; RUN: %refuse
; ERROR: llc: error: {{.*}}in function 'f': the type i4097 is wider than the limit of 4096 bits

define void @f(i4096 %fits, i4097 %x) {
  ret void
}
