; Chains that the Legalizer takes as a whole, or in pieces.

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %start = load <5 x i32>, ptr addrspace(1) %in, align 4
  %one = extractelement <5 x i32> %start, i32 0

  ; The later insertion into a lane wins, also over one at a run-time index.
  ; EXPECT: 10 13 14 12 5
  %a = insertelement <5 x i32> %start, i32 10, i32 0
  %b = insertelement <5 x i32> %a, i32 11, i32 %one
  %c = insertelement <5 x i32> %b, i32 99, i32 3
  %d = insertelement <5 x i32> %c, i32 12, i32 3
  %e = insertelement <5 x i32> %d, i32 13, i32 1
  %two = add i32 %one, 1
  %f = insertelement <5 x i32> %e, i32 14, i32 %two
  store <5 x i32> %f, ptr addrspace(1) %out, align 4

  ; EXPECT: 0xfffff
  %all = sub i32 0, %one
  %narrow = trunc i32 %all to i24
  %wide = sext i24 %narrow to i96
  %narrower = trunc i96 %wide to i20
  %wider = zext i20 %narrower to i128
  %word = trunc i128 %wider to i32
  %at5 = getelementptr i32, ptr addrspace(1) %out, i32 5
  store i32 %word, ptr addrspace(1) %at5
  ret void
}
