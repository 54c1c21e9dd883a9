; An index keeps its sign and its value, however the optimiser has spelt its scaling.

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %one = load i32, ptr addrspace(1) %in
  %wide = zext i32 %one to i64
  %middle = getelementptr inbounds i32, ptr addrspace(1) %out, i64 2

  ; EXPECT: 10
  %minus_two = mul i32 %one, -2
  %extended = sext i32 %minus_two to i64
  %at0 = getelementptr inbounds i32, ptr addrspace(1) %middle, i64 %extended
  store i32 10, ptr addrspace(1) %at0

  ; The lower half is -1.
  ; EXPECT: 11
  %low_ones = mul i64 %wide, 4294967295
  %raised = shl i64 %low_ones, 32
  %minus_four = ashr exact i64 %raised, 30
  %at1 = getelementptr inbounds i8, ptr addrspace(1) %middle, i64 %minus_four
  store i32 11, ptr addrspace(1) %at1

  ; EXPECT: 12
  %noisy = mul i64 %wide, 75
  %eight = and i64 %noisy, 60
  %at2 = getelementptr inbounds i8, ptr addrspace(1) %out, i64 %eight
  store i32 12, ptr addrspace(1) %at2

  ; An unsigned index of 2^31 and more is not a negative one.
  ; EXPECT: 13
  %large = mul i32 %one, -2147483645
  %unsigned = zext i32 %large to i64
  %far = getelementptr i32, ptr addrspace(1) %out, i64 %unsigned
  %at3 = getelementptr i32, ptr addrspace(1) %far, i64 -2147483648
  store i32 13, ptr addrspace(1) %at3
  ret void
}
