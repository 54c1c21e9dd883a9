; Where nothing leads, an instruction may use itself, and nothing is refused.
; RUN: %check-spirv %s -mtriple=spirv64 | FileCheck %s

; CHECK:      OpLabel
; CHECK-NEXT: OpReturn
; CHECK-NEXT: OpFunctionEnd
define void @f() {
  ret void
dead:
  %p = getelementptr i8, ptr %p, i32 1
  %old = atomicrmw add ptr %p, i8 1 monotonic
  %x = call i32 @llvm.expect(i32 %x, i32 1)
  call void asm sideeffect "nop", ""()
  br label %dead
}
