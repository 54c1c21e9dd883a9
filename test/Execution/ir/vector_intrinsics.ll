; The intrinsics on vectors that become plainer IR.

; Each lane overflows by itself.
; EXPECT: 1 0
define internal void @multiply_overflows(ptr addrspace(1) %out, i32 %one) {
  %v = insertelement <2 x i32> <i32 0, i32 -3>, i32 %one, i32 0
  %large = shl <2 x i32> %v, <i32 30, i32 0>
  %pair = call {<2 x i32>, <2 x i1>} @llvm.smul.with.overflow(<2 x i32> %large, <2 x i32> <i32 2, i32 5>)
  %flags = extractvalue {<2 x i32>, <2 x i1>} %pair, 1
  %r = zext <2 x i1> %flags to <2 x i32>
  store <2 x i32> %r, ptr addrspace(1) %out, align 4
  ret void
}

; Lanes of 12 bits lie side by side.
; EXPECT: 0x01abcdef 0x1234
define internal void @masked_store_packed(ptr addrspace(1) %out, i32 %one) {
  store i64 u0x123456789def, ptr addrspace(1) %out, align 4
  call void @llvm.masked.store(<4 x i12> <i12 1, i12 u0xabc, i12 u0x401, i12 4>, ptr addrspace(1) %out, <4 x i1> <i1 0, i1 1, i1 1, i1 0>)
  ret void
}

; EXPECT: 7 0x123456
define internal void @masked_load_packed(ptr addrspace(1) %out, i32 %one) {
  store i64 u0x123456789abc, ptr addrspace(1) %out, align 4
  %lanes = call <2 x i24> @llvm.masked.load(ptr addrspace(1) %out, <2 x i1> <i1 0, i1 1>, <2 x i24> splat (i24 7))
  %r = zext <2 x i24> %lanes to <2 x i32>
  store <2 x i32> %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 2 3 4 9
define internal void @splice_left(ptr addrspace(1) %out, i32 %one) {
  %v = insertelement <4 x i32> <i32 0, i32 2, i32 3, i32 4>, i32 %one, i32 0
  %r = call <4 x i32> @llvm.vector.splice.left(<4 x i32> %v, <4 x i32> splat (i32 9), i32 1)
  store <4 x i32> %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 4 9 9 9
define internal void @splice_right(ptr addrspace(1) %out, i32 %one) {
  %v = insertelement <4 x i32> <i32 0, i32 2, i32 3, i32 4>, i32 %one, i32 0
  %r = call <4 x i32> @llvm.vector.splice.right(<4 x i32> %v, <4 x i32> splat (i32 9), i32 1)
  store <4 x i32> %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 1 3 5 2 4 6
define internal void @interleave(ptr addrspace(1) %out, i32 %one) {
  %r = call <6 x i32> @llvm.vector.interleave3(<2 x i32> <i32 1, i32 2>, <2 x i32> <i32 3, i32 4>, <2 x i32> <i32 5, i32 6>)
  store <6 x i32> %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 1 3 2 4
define internal void @deinterleave(ptr addrspace(1) %out, i32 %one) {
  %v = insertelement <4 x i32> <i32 0, i32 2, i32 3, i32 4>, i32 %one, i32 0
  %r = call {<2 x i32>, <2 x i32>} @llvm.vector.deinterleave2(<4 x i32> %v)
  store {<2 x i32>, <2 x i32>} %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 2 3 9 9
define internal void @compress(ptr addrspace(1) %out, i32 %one) {
  %v = insertelement <4 x i32> <i32 0, i32 2, i32 3, i32 4>, i32 %one, i32 0
  %r = call <4 x i32> @llvm.experimental.vector.compress(<4 x i32> %v, <4 x i1> <i1 0, i1 1, i1 1, i1 0>, <4 x i32> splat (i32 9))
  store <4 x i32> %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 3
define internal void @last_active(ptr addrspace(1) %out, i32 %one) {
  %v = insertelement <4 x i32> <i32 0, i32 2, i32 3, i32 4>, i32 %one, i32 0
  %r = call i32 @llvm.experimental.vector.extract.last.active(<4 x i32> %v, <4 x i1> <i1 0, i1 1, i1 1, i1 0>, i32 9)
  store i32 %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 1
define internal void @first_active(ptr addrspace(1) %out, i32 %one) {
  %r = call i32 @llvm.experimental.cttz.elts(<4 x i1> <i1 0, i1 1, i1 1, i1 0>, i1 false)
  store i32 %r, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 1 1 0 0
define internal void @active_lanes(ptr addrspace(1) %out, i32 %one) {
  %mask = call <4 x i1> @llvm.get.active.lane.mask(i32 %one, i32 3)
  %r = zext <4 x i1> %mask to <4 x i32>
  store <4 x i32> %r, ptr addrspace(1) %out, align 4
  ret void
}

; Only the total is defined.
; EXPECT: 30
define internal void @partial_sum(ptr addrspace(1) %out, i32 %one) {
  %v = insertelement <4 x i32> <i32 0, i32 2, i32 3, i32 4>, i32 %one, i32 0
  %sums = call <2 x i32> @llvm.vector.partial.reduce.add(<2 x i32> splat (i32 10), <4 x i32> %v)
  %r = call i32 @llvm.vector.reduce.add(<2 x i32> %sums)
  store i32 %r, ptr addrspace(1) %out, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %one = load i32, ptr addrspace(1) %in
  call void @multiply_overflows(ptr addrspace(1) %out, i32 %one)
  %at2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  call void @masked_store_packed(ptr addrspace(1) %at2, i32 %one)
  %at4 = getelementptr i32, ptr addrspace(1) %out, i32 4
  call void @masked_load_packed(ptr addrspace(1) %at4, i32 %one)
  %at6 = getelementptr i32, ptr addrspace(1) %out, i32 6
  call void @splice_left(ptr addrspace(1) %at6, i32 %one)
  %at10 = getelementptr i32, ptr addrspace(1) %out, i32 10
  call void @splice_right(ptr addrspace(1) %at10, i32 %one)
  %at14 = getelementptr i32, ptr addrspace(1) %out, i32 14
  call void @interleave(ptr addrspace(1) %at14, i32 %one)
  %at20 = getelementptr i32, ptr addrspace(1) %out, i32 20
  call void @deinterleave(ptr addrspace(1) %at20, i32 %one)
  %at24 = getelementptr i32, ptr addrspace(1) %out, i32 24
  call void @compress(ptr addrspace(1) %at24, i32 %one)
  %at28 = getelementptr i32, ptr addrspace(1) %out, i32 28
  call void @last_active(ptr addrspace(1) %at28, i32 %one)
  %at29 = getelementptr i32, ptr addrspace(1) %out, i32 29
  call void @first_active(ptr addrspace(1) %at29, i32 %one)
  %at30 = getelementptr i32, ptr addrspace(1) %out, i32 30
  call void @active_lanes(ptr addrspace(1) %at30, i32 %one)
  %at34 = getelementptr i32, ptr addrspace(1) %out, i32 34
  call void @partial_sum(ptr addrspace(1) %at34, i32 %one)
  ret void
}
