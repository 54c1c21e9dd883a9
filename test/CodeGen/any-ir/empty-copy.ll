; A copy of no bytes is invalid in SPIR-V, also where only the Legalizer finds the length.
; RUN: %check-spirv %s | FileCheck %s --implicit-check-not=OpCopyMemory

; CHECK: OpReturn
define void @f(ptr addrspace(1) %to, ptr addrspace(1) %from) {
  %zero = zext i32 0 to i64
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) %to, ptr addrspace(1) %from, i64 %zero, i1 false)
  %any = freeze i64 poison
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) %to, ptr addrspace(1) %from, i64 %any, i1 false)
  ret void
}
