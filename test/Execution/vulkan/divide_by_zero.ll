; A divisor that is known to be +0 gives infinity like any other.
; RUN: %python %utils/run_kernel.py %s
; DRIVERS: lavapipe intel
; EXPECT: 0x7f800000 0x7f80 0x7ff00000 0x7c00
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %i = load i32, ptr addrspace(1) %in
  %f = uitofp i32 %i to float
  %q = fdiv float %f, 0.0
  store float %q, ptr addrspace(1) %out
  %b = uitofp i32 %i to bfloat
  %r = fdiv bfloat %b, 0.0
  %o = getelementptr i32, ptr addrspace(1) %out, i32 1
  store bfloat %r, ptr addrspace(1) %o
  %d = uitofp i32 %i to double
  %s = fdiv double %d, 0.0
  %sb = bitcast double %s to <2 x i32>
  %sh = extractelement <2 x i32> %sb, i32 1
  %o2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  store i32 %sh, ptr addrspace(1) %o2
  %h = uitofp i32 %i to half
  %t = fdiv half %h, 0.0
  %o3 = getelementptr i32, ptr addrspace(1) %out, i32 3
  store half %t, ptr addrspace(1) %o3
  ret void
}
