; The expansion of the load makes phis of the address, but none leads to a later iteration.
; RUN: %check-spirv %s -mtriple=spirv64 | FileCheck %s

; CHECK:      OpLabel
; CHECK-NEXT: OpVariable {{.*}} Function
define <3 x i32> @f(<3 x i1> %mask, i1 %again) {
  br label %loop
loop:
  %slots = alloca [3 x i32]
  store [3 x i32] [i32 1, i32 2, i32 3], ptr %slots
  %r = call <3 x i32> @llvm.masked.expandload(ptr %slots, <3 x i1> %mask, <3 x i32> zeroinitializer)
  br i1 %again, label %loop, label %done
done:
  ret <3 x i32> %r
}

; An unoptimised callee keeps the address only while it runs.
; CHECK:      %passed = OpFunction
; CHECK:      OpLabel
; CHECK-NEXT: OpVariable {{.*}} Function
define void @passed(i1 %again) {
  br label %loop
loop:
  %slot = alloca i32
  call void @clear(ptr %slot)
  br i1 %again, label %loop, label %done
done:
  ret void
}

define void @clear(ptr %p) {
  %p.addr = alloca ptr
  store ptr %p, ptr %p.addr
  %address = load ptr, ptr %p.addr
  store i32 0, ptr %address
  ret void
}

; A view lives no longer than what it points to.
; CHECK:      %viewed = OpFunction
; CHECK:      OpLabel
; CHECK-NEXT: OpVariable {{.*}} Function
define void @viewed(i1 %again) {
  br label %loop
loop:
  %slot = alloca i32
  %view = alloca ptr
  call void @make_view(ptr %view, ptr %slot)
  br i1 %again, label %loop, label %done
done:
  ret void
}

define void @make_view(ptr %view, ptr %p) {
  store ptr %p, ptr %view
  ret void
}
