; RUN: %refuse
; ERROR: llc: error: {{.*}}constant-write.ll:1:1: in function 'f': constant memory cannot be written or accessed atomically

define void @f(ptr addrspace(2) %p) {
  store i32 1, ptr addrspace(2) %p
  ret void
}
