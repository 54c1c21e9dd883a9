; Operands at the ends of their range.

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %one = load i32, ptr addrspace(1) %in

  ; The size of the lowest number is itself.
  ; EXPECT: 1
  %lowest = shl i32 %one, 31
  %size = call i32 @llvm.abs.i32(i32 %lowest, i1 false)
  %is_negative = icmp slt i32 %size, 0
  %r0 = zext i1 %is_negative to i32
  store i32 %r0, ptr addrspace(1) %out

  ; A huge exponent keeps its parity: (-2) to the 2^32 is +inf, and to the next -inf.
  ; EXPECT: 0x7f800000 0xff800000
  %wide = zext i32 %one to i64
  %even = shl i64 %wide, 32
  %odd = or i64 %even, 1
  %r1 = call float @llvm.powi.f32.i64(float -2.0, i64 %even)
  %at1 = getelementptr float, ptr addrspace(1) %out, i32 1
  store float %r1, ptr addrspace(1) %at1
  %r2 = call float @llvm.powi.f32.i64(float -2.0, i64 %odd)
  %at2 = getelementptr float, ptr addrspace(1) %out, i32 2
  store float %r2, ptr addrspace(1) %at2
  ret void
}
