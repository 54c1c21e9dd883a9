; The intrinsics on numbers that become plainer IR, or that the x86 backend cannot compile.

; 1.5 * -2.5, with 8 bits of fraction.
; EXPECT: -960
define internal void @fixed_product(ptr addrspace(1) %out, i32 %one) {
  %x = mul i32 %one, 384
  %r = call i32 @llvm.smul.fix(i32 %x, i32 -640, i32 8)
  store i32 %r, ptr addrspace(1) %out, align 4
  ret void
}

; 1.5 / -0.25
; EXPECT: -1536
define internal void @fixed_quotient(ptr addrspace(1) %out, i32 %one) {
  %x = mul i32 %one, 384
  %r = call i32 @llvm.sdiv.fix(i32 %x, i32 -64, i32 8)
  store i32 %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 0xffffffff
define internal void @fixed_saturates(ptr addrspace(1) %out, i32 %one) {
  %r = call i32 @llvm.udiv.fix.sat(i32 2, i32 %one, i32 31)
  store i32 %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 0x11
define internal void @carryless(ptr addrspace(1) %out, i32 %one) {
  %x = mul i32 %one, 15
  %r = call i32 @llvm.clmul(i32 %x, i32 3)
  store i32 %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 7.0f
define internal void @constrained(ptr addrspace(1) %out, i32 %one) {
  %x = call float @llvm.experimental.constrained.sitofp(i32 %one, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %r = call float @llvm.experimental.constrained.fmuladd(float %x, float 3.0, float 4.0, metadata !"round.dynamic", metadata !"fpexcept.strict")
  store float %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 1.0f
define internal void @sincospi(ptr addrspace(1) %out, i32 %one) {
  %x = sitofp i32 %one to float
  %half = fmul float %x, 0.5
  %pair = call {float, float} @llvm.sincospi(float %half)
  %sine = extractvalue {float, float} %pair, 0
  %cosine = extractvalue {float, float} %pair, 1
  %r = fsub float %sine, %cosine
  store float %r, ptr addrspace(1) %out, align 4
  ret void
}

; -0.5 and -2.
; EXPECT: 0xc000b800
define internal void @modf_half(ptr addrspace(1) %out, i32 %one) {
  %x = sitofp i32 %one to half
  %y = fmul half %x, -2.5
  %r = call {half, half} @llvm.modf(half %y)
  store {half, half} %r, ptr addrspace(1) %out, align 4
  ret void
}

; PoCL has no library for these. 2 and -3.
; EXPECT: 0xc2004000
define internal void @half_vectors(ptr addrspace(1) %out, i32 %one) {
  %v = insertelement <2 x i32> <i32 0, i32 -1>, i32 %one, i32 0
  %x = sitofp <2 x i32> %v to <2 x half>
  %y = fmul <2 x half> %x, splat (half 2.5)
  %r = call <2 x half> @llvm.floor(<2 x half> %y)
  store <2 x half> %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 3.0f
define internal void @ldexp_bfloat(ptr addrspace(1) %out, i32 %one) {
  %x = call bfloat @llvm.ldexp(bfloat 1.5, i32 %one)
  %r = fpext bfloat %x to float
  store float %r, ptr addrspace(1) %out, align 4
  ret void
}

; 179 is 1 modulo the width.
; EXPECT: 7
define internal void @wide_funnel(ptr addrspace(1) %out, i32 %one) {
  %n = mul i32 %one, 179
  %amount = zext i32 %n to i178
  %x = call i178 @llvm.fshl(i178 3, i178 -1, i178 %amount)
  %r = trunc i178 %x to i32
  store i32 %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 0x7fffffff
define internal void @wide_saturation(ptr addrspace(1) %out, i32 %one) {
  %x = sitofp i32 %one to double
  %huge = fmul double %x, 1.0e300
  %limit = call i256 @llvm.fptosi.sat(double %huge)
  %top = lshr i256 %limit, 224
  %r = trunc i256 %top to i32
  store i32 %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 5 5
define internal void @pattern(ptr addrspace(1) %out, i32 %one) {
  %n = add i32 %one, 1
  call void @llvm.experimental.memset.pattern(ptr addrspace(1) %out, i32 5, i32 %n, i1 false)
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %one = load i32, ptr addrspace(1) %in
  call void @fixed_product(ptr addrspace(1) %out, i32 %one)
  %at1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  call void @fixed_quotient(ptr addrspace(1) %at1, i32 %one)
  %at2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  call void @fixed_saturates(ptr addrspace(1) %at2, i32 %one)
  %at3 = getelementptr i32, ptr addrspace(1) %out, i32 3
  call void @carryless(ptr addrspace(1) %at3, i32 %one)
  %at4 = getelementptr i32, ptr addrspace(1) %out, i32 4
  call void @constrained(ptr addrspace(1) %at4, i32 %one)
  %at5 = getelementptr i32, ptr addrspace(1) %out, i32 5
  call void @sincospi(ptr addrspace(1) %at5, i32 %one)
  %at6 = getelementptr i32, ptr addrspace(1) %out, i32 6
  call void @modf_half(ptr addrspace(1) %at6, i32 %one)
  %at7 = getelementptr i32, ptr addrspace(1) %out, i32 7
  call void @half_vectors(ptr addrspace(1) %at7, i32 %one)
  %at8 = getelementptr i32, ptr addrspace(1) %out, i32 8
  call void @ldexp_bfloat(ptr addrspace(1) %at8, i32 %one)
  %at9 = getelementptr i32, ptr addrspace(1) %out, i32 9
  call void @wide_funnel(ptr addrspace(1) %at9, i32 %one)
  %at10 = getelementptr i32, ptr addrspace(1) %out, i32 10
  call void @wide_saturation(ptr addrspace(1) %at10, i32 %one)
  %at11 = getelementptr i32, ptr addrspace(1) %out, i32 11
  call void @pattern(ptr addrspace(1) %at11, i32 %one)
  ret void
}
