; A trap leaves its function, and what was stored before it stays.

define internal void @panic() {
  call void @llvm.trap()
  unreachable
}

define internal i32 @checked() {
  call void @llvm.ubsantrap(i8 1)
  ret i32 9
}

; EXPECT: 1
define internal void @traps_itself(ptr addrspace(1) %out, i32 %one) {
  store i32 1, ptr addrspace(1) %out, align 4
  call void @llvm.trap()
  store i32 2, ptr addrspace(1) %out, align 4
  ret void
}

; The callee is not known never to return.
; EXPECT: 3
define internal void @callee_traps(ptr addrspace(1) %out, i32 %one) {
  %fails = icmp eq i32 %one, 1
  br i1 %fails, label %fail, label %pass
fail:
  store i32 3, ptr addrspace(1) %out, align 4
  call void @panic()
  unreachable
pass:
  store i32 4, ptr addrspace(1) %out, align 4
  ret void
}

; EXPECT: 5
define internal void @result_is_zero(ptr addrspace(1) %out, i32 %one) {
  %zero = call i32 @checked()
  %r = add i32 %zero, 5
  store i32 %r, ptr addrspace(1) %out, align 4
  ret void
}

; Front ends share one such block among their calls.
; EXPECT: 6
define internal void @ends_elsewhere(ptr addrspace(1) %out, i32 %one) {
  store i32 6, ptr addrspace(1) %out, align 4
  %fails = icmp eq i32 %one, 1
  br i1 %fails, label %fail, label %pass
fail:
  call void @panic()
  br label %never
never:
  unreachable
pass:
  store i32 7, ptr addrspace(1) %out, align 4
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %one = load i32, ptr addrspace(1) %in
  call void @traps_itself(ptr addrspace(1) %out, i32 %one)
  %at1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  call void @callee_traps(ptr addrspace(1) %at1, i32 %one)
  %at2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  call void @result_is_zero(ptr addrspace(1) %at2, i32 %one)
  %at3 = getelementptr i32, ptr addrspace(1) %out, i32 3
  call void @ends_elsewhere(ptr addrspace(1) %at3, i32 %one)
  ret void
}
