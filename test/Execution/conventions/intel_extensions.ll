; Function pointers and variable-length arrays.
; RUN: %python %utils/run_kernel.py %s
; FLAGS: --spirv-ext=+SPV_INTEL_function_pointers,+SPV_INTEL_variable_length_array
; DRIVERS: intel
; LEVELS: 0
; EXPECT: 14 49 5

@operations = internal addrspace(1) constant [2 x ptr] [ptr @twice, ptr @square]

define internal spir_func i32 @twice(i32 %x) {
  %y = add i32 %x, %x
  ret i32 %y
}

define internal spir_func i32 @square(i32 %x) {
  %y = mul i32 %x, %x
  ret i32 %y
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %one = load i32, ptr addrspace(1) %in
  %is_one = icmp eq i32 %one, 1
  %chosen = select i1 %is_one, ptr @twice, ptr @square
  %a = call spir_func i32 %chosen(i32 7)
  store i32 %a, ptr addrspace(1) %out

  %entry = getelementptr ptr, ptr addrspace(1) @operations, i32 %one
  %listed = load ptr, ptr addrspace(1) %entry
  %b = call spir_func i32 %listed(i32 7)
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %b, ptr addrspace(1) %out1

  %stack = call ptr @llvm.stacksave.p0()
  %count = add i32 %one, 3
  %array = alloca i32, i32 %count, align 16
  %element = getelementptr i32, ptr %array, i32 %one
  store volatile i32 5, ptr %element
  %c = load volatile i32, ptr %element
  call void @llvm.stackrestore.p0(ptr %stack)
  %out2 = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %c, ptr addrspace(1) %out2
  ret void
}
