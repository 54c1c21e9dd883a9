; The format, not the address space, says whether printf prints a pointer as a string.
; RUN: %python %utils/run_kernel.py %s
; DRIVERS: lavapipe

@format = internal addrspace(2) constant [14 x i8] c"%% %-4p|%4s|\0A\00"
@yes = internal addrspace(1) constant [4 x i8] c"yes\00"
@no = internal addrspace(1) constant [3 x i8] c"no\00"

declare i32 @printf(ptr addrspace(2), ...)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %one = load i32, ptr addrspace(1) %in
  %address = inttoptr i32 %one to ptr addrspace(2)
  %is_one = icmp eq i32 %one, 1
  %answer = select i1 %is_one, ptr addrspace(1) @yes, ptr addrspace(1) @no
  ; PRINTS: % 0x1 | yes|
  call i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) @format, ptr addrspace(2) %address, ptr addrspace(1) %answer)
  ret void
}
