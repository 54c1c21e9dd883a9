; Alignment is stated only where it differs from the type's own.
; RUN: %check-spirv %s | FileCheck %s

; CHECK-DAG: OpDecorate %table Alignment 64
; CHECK-DAG: OpDecorate %table Constant
; CHECK-DAG: OpDecorate [[SLOT:%[0-9]+]] Alignment 32
; CHECK: [[SLOT]] = OpVariable
; CHECK: OpLoad %uint %p{{$}}
; CHECK: OpLoad %uint %p Aligned 1
; CHECK: OpLoad %uint %p Volatile{{$}}
; CHECK: OpStore [[SLOT]] %{{[0-9]+}} Aligned|Nontemporal 32
; CHECK: OpCopyMemorySized %p %table %ulong_8 Aligned 4

@table = addrspace(2) constant [2 x i32] [i32 1, i32 2], align 64

define internal void @f(ptr addrspace(1) %p) {
  %slot = alloca i32, align 32
  %a = load i32, ptr addrspace(1) %p, align 4
  %b = load i32, ptr addrspace(1) %p, align 1
  %c = load volatile i32, ptr addrspace(1) %p, align 4
  %sum = add i32 %a, %b
  store i32 %sum, ptr %slot, align 32, !nontemporal !0
  call void @llvm.memcpy.p1.p2.i64(ptr addrspace(1) align 4 %p, ptr addrspace(2) align 64 @table, i64 8, i1 false)
  ret void
}

!0 = !{i32 1}
