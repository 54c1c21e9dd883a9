; RUN: %refuse
; ERROR: llc: error: {{.*}}in function 'f': a kernel must return void

; A constructor becomes a kernel.
@llvm.global_ctors = appending global [1 x {i32, ptr, ptr}] [{i32, ptr, ptr} {i32 0, ptr @f, ptr null}]

define i32 @f() {
  ret i32 0
}
