; Integers of more than 64 bits round once, and overflow to infinity.

; EXPECT: 0x7f800000
define internal void @float_overflows(ptr addrspace(1) %out, i32 %one) {
  %x = zext i32 %one to i256
  %large = shl i256 %x, 200
  %r = uitofp i256 %large to float
  store float %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 0xff800000
define internal void @negative_overflows(ptr addrspace(1) %out, i32 %one) {
  %x = zext i32 %one to i256
  %large = shl i256 %x, 255
  %r = sitofp i256 %large to float
  store float %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 0x7c00
define internal void @half_overflows(ptr addrspace(1) %out, i32 %one) {
  %x = zext i32 %one to i256
  %large = shl i256 %x, 200
  %r = uitofp i256 %large to half
  store half %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 0x7f80
define internal void @bfloat_overflows(ptr addrspace(1) %out, i32 %one) {
  %x = zext i32 %one to i256
  %large = shl i256 %x, 200
  %r = uitofp i256 %large to bfloat
  store bfloat %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 0 0x7ff00000
define internal void @double_overflows(ptr addrspace(1) %out, i32 %one) {
  %x = zext i32 %one to i1100
  %large = shl i1100 %x, 1090
  %r = uitofp i1100 %large to double
  store double %r, ptr addrspace(1) %out, align 4
  ret void
}

; 2^255
; EXPECT: 0 0x4fe00000
define internal void @top_bit_unsigned(ptr addrspace(1) %out, i32 %one) {
  %x = zext i32 %one to i256
  %large = shl i256 %x, 255
  %r = uitofp i256 %large to double
  store double %r, ptr addrspace(1) %out, align 4
  ret void
}

; 2^100 + 2^76 + 1
; EXPECT: 0x71800001
define internal void @lowest_bit_breaks_tie(ptr addrspace(1) %out, i32 %one) {
  %x = zext i32 %one to i256
  %tie = add i256 %x, u0x10000010000000000000000000
  %r = uitofp i256 %tie to float
  store float %r, ptr addrspace(1) %out, align 4
  ret void
}

; 2^40 + 2^32 + 1
; EXPECT: 0x5381
define internal void @bfloat_rounds_once(ptr addrspace(1) %out, i32 %one) {
  %x = zext i32 %one to i64
  %tie = add i64 %x, u0x10100000000
  %r = sitofp i64 %tie to bfloat
  store bfloat %r, ptr addrspace(1) %out, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %one = load i32, ptr addrspace(1) %in
  call void @float_overflows(ptr addrspace(1) %out, i32 %one)
  %at1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  call void @negative_overflows(ptr addrspace(1) %at1, i32 %one)
  %at2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  call void @half_overflows(ptr addrspace(1) %at2, i32 %one)
  %at3 = getelementptr i32, ptr addrspace(1) %out, i32 3
  call void @bfloat_overflows(ptr addrspace(1) %at3, i32 %one)
  %at4 = getelementptr i32, ptr addrspace(1) %out, i32 4
  call void @double_overflows(ptr addrspace(1) %at4, i32 %one)
  %at6 = getelementptr i32, ptr addrspace(1) %out, i32 6
  call void @top_bit_unsigned(ptr addrspace(1) %at6, i32 %one)
  %at8 = getelementptr i32, ptr addrspace(1) %out, i32 8
  call void @lowest_bit_breaks_tie(ptr addrspace(1) %at8, i32 %one)
  %at9 = getelementptr i32, ptr addrspace(1) %out, i32 9
  call void @bfloat_rounds_once(ptr addrspace(1) %at9, i32 %one)
  ret void
}
