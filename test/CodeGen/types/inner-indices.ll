; A run-time index goes into an inner array only if it is known to stay there.
; RUN: %check-spirv %s | FileCheck %s

%pair = type { [2 x i32], [4 x i32] }

; CHECK-LABEL: %unknown = OpFunction
; CHECK: [[WORDS:%[0-9]+]] = OpBitcast %_ptr_Function_uint
; CHECK: OpInBoundsPtrAccessChain %_ptr_Function_uint [[WORDS]] %i
define internal i32 @unknown(i64 %i) {
  %pair = alloca %pair
  %p = getelementptr inbounds i32, ptr %pair, i64 %i
  %x = load i32, ptr %p
  ret i32 %x
}

; CHECK-LABEL: %masked = OpFunction
; CHECK: [[INDEX:%[0-9]+]] = OpBitwiseAnd
; CHECK: OpInBoundsAccessChain %_ptr_Function_uint %{{[0-9]+}} %uint_1 [[INDEX]]
define internal i32 @masked(i64 %j) {
  %pair = alloca %pair
  %tail = getelementptr inbounds i8, ptr %pair, i64 8
  %index = and i64 %j, 3
  %p = getelementptr inbounds i32, ptr %tail, i64 %index
  %x = load i32, ptr %p
  ret i32 %x
}

; CHECK-LABEL: %stepped_back = OpFunction
; CHECK: OpBitcast %_ptr_Function_uint
define internal i32 @stepped_back(i64 %k) {
  %pair = alloca %pair
  %element = getelementptr inbounds %pair, ptr %pair, i64 0, i32 1, i64 %k
  %p = getelementptr inbounds i32, ptr %element, i64 -2
  %x = load i32, ptr %p
  ret i32 %x
}

; CHECK-LABEL: %whole = OpFunction
; CHECK: [[INDEX:%[0-9]+]] = OpIAdd %ulong %n %ulong_18446744073709551615
; CHECK: OpInBoundsAccessChain %_ptr_Function_uint %{{[0-9]+}} [[INDEX]]
define internal i32 @whole(i64 %n) {
  %array = alloca [8 x i32]
  %element = getelementptr inbounds i32, ptr %array, i64 %n
  %p = getelementptr inbounds i8, ptr %element, i64 -4
  %x = load i32, ptr %p
  ret i32 %x
}
