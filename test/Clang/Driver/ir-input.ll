; RUN: clang -c %s -o %t.spv && spirv-val %t.spv && spirv-dis %t.spv | FileCheck %s
; RUN: llvm-as %s -o %t.bc && clang -c %t.bc -o - | cmp %t.spv

; CHECK: OpEntryPoint Kernel {{%[^ ]+}} "k"

target triple = "spirv64"

define spir_kernel void @k(ptr addrspace(1) %out) {
  store i32 7, ptr addrspace(1) %out
  ret void
}
