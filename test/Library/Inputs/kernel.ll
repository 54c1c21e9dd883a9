; out[i] = 3 * in[i] + 1, through a function that an extension lets a linker merge.
define linkonce_odr spir_func i32 @scale(i32 %x) {
  %tripled = mul i32 %x, 3
  %result = add i32 %tripled, 1
  ret i32 %result
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %i = call spir_func i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr i32, ptr addrspace(1) %in, i64 %i
  %to = getelementptr i32, ptr addrspace(1) %out, i64 %i
  %x = load i32, ptr addrspace(1) %from
  %y = call spir_func i32 @scale(i32 %x)
  store i32 %y, ptr addrspace(1) %to
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)
