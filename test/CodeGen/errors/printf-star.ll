; RUN: %refuse
; ERROR: llc: error: {{.*}}in function 'f': OpenCL's printf takes no width or precision from an argument; write it in the format

@format = private addrspace(1) constant [4 x i8] c"%*d\00"

declare i32 @printf(ptr addrspace(4), ...)

define void @f(i32 %width) {
  call i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) addrspacecast (ptr addrspace(1) @format to ptr addrspace(4)), i32 %width, i32 7)
  ret void
}
